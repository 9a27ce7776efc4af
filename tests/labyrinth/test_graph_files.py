"""Graph files in the shapes that courses keep them in."""

import json
from dataclasses import replace
from random import Random

import pytest

from labyrinth import examples
from labyrinth.errors import InputError
from labyrinth.formats.graphs import node_link, parse_graph, values
from labyrinth.formats.graphs.estimates import with_estimates
from tests.support import random_graph

ONE_WAY = {"S": {"A": 2, "G": 9.5}, "A": {"G": 3}, "G": {}}
TWO_WAY = {"S": {"A": 2, "G": 9.5}, "A": {"S": 2, "G": 3}, "G": {"S": 9.5, "A": 3}}


def edges_of(text, **options):
    graph, _ = parse_graph(text, **options)
    names = graph.names
    return {names[a]: {names[b]: c for b, c in row.items()} for a, row in enumerate(graph.edges)}


@pytest.mark.parametrize(
    "text",
    [
        "S A 2\nS G 9.5\nA G 3\nEND OF INPUT\n",
        "# roads\n\nS\tA\t2\nS\t\tG\t9.5 # far\nA\tG\t3.0\nG\tA\t3",
        "S A 2\nS G 9,5\nA G 3",
        "g = Graph(edges=[Edge('S', 'A', 2), Edge('S', 'G', 9.5), Edge('A', 'G', cost=3)])",
        "km,from,to\n2 km,S,A\n9.5 km,S,G\n3 km,A,G",
        "from,to,km\nS,A,2 km\nS,G,9.5 km\nA,G,3 km",
        "from,to,straight_line_distance,road\nS,A,1,2\nS,G,4,9.5\nA,G,2,3",
        "edges = [('S', 'A', 2)]\nedges.append(('S', 'G', 9.5))\nedges += [('A', 'G', 3)]",
        "3\nS, -6.9, 107.6\nA, -6.8, 107.5\nG, -6.7, 107.4\n0 2 9.5\n2 0 3\n9.5 3 0",
        "S\n-6.9,107.6\nA\n-6.8,107.5\nG\n-6.7,107.4\n0 2 9.5\n2 0 3\n9.5 3 0",
        "Places\nS 6,9 7,6\nA 6,8 7,5\nG 6,7 7,4\nCosts\n0,0 2,0 9,5\n2,0 0,0 3,0\n9,5 3,0 0,0",
        "S 2 2 A 9.5 G\nA 2 2 S 3 G\nG 2 9.5 S 3 A",
        "x = []\ns = Node('S', 7)\na = Node('A', 3)\ng = Node('G', 0)\n"
        "s.add_neighbor(Road(a, 2))\ns.add_neighbor(Road(g, 9.5))\na.add_neighbor(Road(g, 3))",
        "S, A, G\n0 2 9.5\n2 0 3\n9.5 3 0",
        "S A G;\nS: 0 2 9.5 ;\nA: 2 0 3 ;\nG: 9.5 3 0 ;",
        "S,A,2,3,9\nS,G,9.5,2,3\nA,G,3,9.5,2",
        "start state: S\ngoal state: G\nS A 2\nS G 9.5\nA G 3",
        "S A 2;\nS G 9.5;\nA G 3;",
        "S    A   2km\nS\tG\t9.5km\nA\tG\t3km",
        "S,A,2 km\nS,G,9.5 km\nA,G,3",
        ",a,b,km\n0,S,A,2\n1,S,G,9.5\n2,A,G,3",
        "e = [(2, 'S', 'A'), (9.5, 'S', 'G'), (3, 'A', 'G')]",
        "g = {}\nadd_edge(g, 'S', 'A', 2)\nadd_edge(g, 'S', 'G', 9.5)\nadd_edge(g, 'A', 'G', 3)",
        "g = {'S': ['A', 'G'], 'A': ['S', 'G'], 'G': ['S', 'A']}\n"
        "km = {('S', 'A'): 2, ('G', 'S'): 9.5, ('A', 'G'): 3}",
        '{"graph": {"edges": [{"origem": "S", "destino": "A", "peso": 2}, {"from": "S", "to": "G",'
        ' "data": {"weight": 9.5}}, {"from": "A", "to": "G", "weight": 3}]}}',
        "S\nA\nG\n3\nS A 2\nS G 9.5\nA G 3",
        "Start: S\nGoal: G\nS A 2\nS G 9.5\nA G 3",
        "3 3\nS A 2\nS G 9.5\nA G 3",
        'From;To;Minutes;\n"S";A;2;\nS;G;9,5;\nA;G;3;\n;;;',
        "id,weight,source,target\n1,2,S,A\n2,9.5,S,G\n3,3,A,G",
        "3 3\nS A 2\nS G 9.5\nA G 3\nS G",
        "3 3\nS A 2\nS G 9.5\nA G 3\nS 5\nA 3\nG 0",
        "graph roads {\n  rankdir=LR;\n"
        '  S -- A [label="2"]; S -- G [weight=9.5]\n  "A" -- G [label=3];\n}',
        "Nodes:\nS: (0,0)\nEdges:\n(S,A): 2\n(S,G): 9.5\n(A,G): 3\nOrigin:\nS",
        "graph { S -- A [distance=2, penwidth=4]; S -- G [cost=9.5]; A -- G [label=x, dist=3] }",
        "S - A - 2\nS-G-9.5\nA-G-3",
        "S:A:2\nS:G:9.5\nA:G:3",
        "S  - A   - 2\nS  - G - 9.5\nA - G - 3",
        "High; S; A; 2\nLow; S; G; 9.5\nMill; A; G; 3",
        "graph { S -- A [km=2]; S -- G [km=9.5]; A -- G [km=3] }",
        "x = {}\nroads = (('S', 'A', 2), ('S', 'G', 9.5), ('A', 'G', 3))\nprint 'done'",
        "n = ['S', 'A', 'G']\nm = [[INF, 2, 9.5], [2, math.inf, 3], [9.5, 3, float('inf')]]",
        "S | A | 2\nS|G|9.5\nA | G | 3",
        "S 2 A\nS 9.5 G\nA 3 G",
        "S\nA\nG\n2,S,A\n9.5,S,G\n3,A,G",
        "S A (2)\nS G (9.5)\nA G (3)",
        "S to A 2\nS to G 9.5\nA to G 3",
        "Graph:\nS A 2\nS G 9.5\nA G 3\nHeuristics:\nS: 7\nA: 3\nG: 0",
        "Nodes: S A G\nS A 2\nS G 9.5\nA G 3",
        '[["S", "A", "2"], ["S", "G", "9.5"], ["A", "G", "3"]]',
        "S A: 2\nS G: 9.5\nA G: 3",
        "('S', 'A', 2),\n('S', 'G', 9.5),\n('A', 'G', 3)",
        "[Nodes]\nS 0 0\nA 1 1\nG 2 0\n[Edges]\nS A 2\nS G 9.5\nA G 3",
        "start(S).\nroad(S,A,2). % a bridge\nroad(S,G,9.5).\nroad(A,G,3).\nh(S,G,4).",
        "vertex S\nedge S A 2\nedge S G 9.5\nedge A G 3",
        "S A 2 lane\nS G 9.5 ford\nA G 3 road",
        "county,a,b,street,km\nWest,S,A,High,2\nWest,S,G,Low,9.5\nEast,A,G,Mill,3",
        "u,v,lat,distance_km,toll\nS,A,5,2,0\nS,G,5,9.5,1\nA,G,6,3,0",
        "S 45.6 32.4\nA 34.5 23.4\nG 36.7 43.2\n0 2 9.5\n2 0 3\n9.5 3 0",
        "3\nS A G\nS 2 A 2 G 9.5\nA 2 S 2 G 3\nG 2 S 9.5 A 3",
        "S, 0, 0, A, 2, G, 9.5\nA, 1, 1, S, 2, G, 3\nG, 2, 0, S, 9.5, A, 3",
        "g = {('S', 'A'): 2, ('S', 'G'): 9.5, ('A', 'G'): 3}",
        "x = []\ng.add_edge('S', 'A', 2)\ng.add_edge('S', 'G', 9.5)\ng.add_edge('A', 'G', w=3)",
        '{"towns": ["S", "A", "G"], "km": [[0, 2, 9.5], [2, 0, 3], [9.5, 3, 0]]}',
        '{"nodes": {"S": {}, "A": {}, "G": {}}, "roads": [{"from": "S", "to": "A", "label": "2"},'
        '{"from": "S", "to": "G", "label": "9.5"}, {"from": "A", "to": "G", "label": "3"}]}',
        "S\t\t0\t2\t9.5\nA\t2\t\t0\t3\nG\t9.5\t3\t0",
        '[{"from": "S", "to": "A", "cost": 2}, {"from": "S", "to": "G", "cost": 9.5},'
        ' {"from": "A", "to": "G", "cost": 3}]',
        "S -- A 2\nS - G: 9.5\nA <-> G 3",
        "S, 0, 0\nA, 3, 4\nG, 6, 0\nS, A, 2\nS, G, 9.5\nA, G, 3",
        ",S,A,G\nS,0,2,9.5\nA,2,0,3\nG,9.5,3,0",
        "sep=,\n,a,s,g,\nS,2,0,9.5,\nA,0,2,3,\nG,3,9.5,0,",
        "S A G\n0 2 9.5\n2 - 3\n9.5 3 0",
        "S 0 2 9.5\nA 2 0 3\nG 9.5 3 0",
        '[["S", "A", 2], ["S", "G", 9.5], ["A", "G", 3]]',
        '{"nodes": [{"name": "S"}, {"name": "A"}, {"name": "G"}], "links": [{"source": 0, '
        '"target": 1, "value": 2}, {"source": 0, "target": 2, "value": 9.5}, '
        '{"source": 1, "target": 2, "value": 3}]}',
    ],
)
def test_undirected_shapes(text):
    assert edges_of(text) == TWO_WAY and not parse_graph(text)[0].directed


@pytest.mark.parametrize(
    "text",
    [
        "S -> A 2\nS->G 9.5\nA → G (3)",
        "c roads\np sp 3 3\na S A 2\na S G 9.5\na A G 3",
        "S: A 2, G 9.5\nA: G 3\nG:",
        "S: A(2) G(9.5)\nA: G(3)",
        "S: (A, 2), (G, 9.5)\nA: (G, 3)",
        "S: A:2 G:9.5\nA: G:3",
        f"roads = {ONE_WAY}\ntries = [('S', 'G'), ('A', 'G')]",
        "HOME = 'S'\ng = {HOME: [['A', 2], ['G', 9.5]], 'A': [['G', 3]]}",
        '[{"ort": "S", "wege": [{"nach": "A", "km": 2}, {"nach": "G", "km": 9.5}]},'
        ' {"ort": "A", "wege": [{"nach": "G", "km": 3}]}]',
        "S: [('A', 2), ('G', 9.5)]\nA: [('G', 3)]",
        "Node S: A 2, G 9.5\nNode A: G 3",
        "s = City('S')\na = City('A')\ng = {s: {a: 2, 'G': 9.5}, a: {'G': 3}}",
        '{"S": {"xy": [0, 0], "rutas": [{"a": "A", "peso": 2}, {"a": "G", "peso": 9.5}]},'
        ' "A": {"xy": [1, 1], "rutas": [{"a": "G", "peso": 3}]}}',
        "\tS: A(2), G(9.5);\n\tA: G(3);",
        "S A G\n0 2 9.5\n0 0 3\n0 0 0\n7 3 5",
        "g = {'S': [{'A': 2}, {'G': 9.5}], 'A': [{'G': 3}]}",
        "g = {'S': {'S': 0, 'A': 2, 'G': 9.5}, 'A': {'S': 0, 'A': 0, 'G': 3},"
        " 'G': {'S': 0, 'A': 0, 'G': 0}}",
        f"graph = {{'S': ['A', 'G'], 'A': ['G']}}\nkm = {ONE_WAY}",
        "def main():\n    g, n = {'S': {'A': 2, 'G': 9.5}}, 3\n    g['A'] = {'G': 3}",
        f"g = {ONE_WAY}\ndef close_a_road():\n    g['S']['A'] = 99",
        "S: 2 A\nS: 9.5 G\nA: 3 G",
        "S: (2, A), (9.5, G)\nA: (3, G)",
        "import os\ndef make():\n"
        "    return {'S': [['A', 2], ['G', 9.5]], 'A': [['G', 3]], 'G': [[]]}",
        f"import os\nedges = {{'S': ['A'], 'A': []}}\ngraph = {ONE_WAY}",
        "S A 2 G 9.5\nA G 3\nG",
        "S (A,2) (G,9.5)\nA (G,3)",
        "S = A:2, G:9.5\nA = G:3",
        "node,edges\nS,A:2,G:9.5\nA,G:3\nG",
        "S A G ;\nS : A (2) G (9.5) ;\nA : G (3) ;",
        "Start: S\nGoal: G\nS: A 2, G 9.5\nA: G 3\n\nS: 4\nA: 3\nG: 0",
        "DIRECTED\nS A 2\nS G 9.5\nA G 3",
        "S 0 2 9.5\nA 1000 0 3\nG 1000 1000 0",
        "g = {City.S: {City.A: 2, City.G: 9.5}, City.A: {City.G: 3}}",
        "Start: S\nNodes: S, A, G\nS: A 2, G 9.5\nA: G 3\nG: none",
        "Directed graph\nS A 2\nS G 9.5\nA G 3",
        "import networkx\ng = networkx.DiGraph()\n"
        "g.add_weighted_edges_from([('S', 'A', 2), ('S', 'G', 9.5), ('A', 'G', 3)])",
        "g = {'S': [('A', 2)], 'A': [('G', 3)]}\ng['S'].append(('G', 9.5))",
        "g = dict(S=dict(A=2, G=9.5), A=dict(G=3))",
        "{'S': {'pos': (1, 1), 'connections': [('A', 2), ('G', 9.5)]}, 'A': {'edges': {'G': 3}}}",
        '[{"name": "S", "neighbors": [{"to": "A", "cost": 2}, {"to": "G", "cost": 9.5}]},'
        ' {"name": "A", "neighbors": [{"to": "G", "cost": 3}]}, {"name": "G"}]',
        '{"directed": true, "edges": [["S", "A", 2], ["S", "G", 9.5], ["A", "G", 3]]}',
        "x,S,A,G\nS,,2,9.5\nA,inf,,3\nG,-1,999,",
        f"```json\n{json.dumps(ONE_WAY)}\n```",
        json.dumps({"graph": ONE_WAY, "start": "S"}),
        "import os\nmoves = [(0, 1), (1, 0)]\nos.abort()\n"
        "g = {'S': [('A', 2), (9.5, 'G')], 'A': [['G', 3]]}\nxy = {'S': (0, 0), 'A': (1, 1)}",
        "g = {'S': {'A': {'weight': 2}}}\ng['S']['G'] = 9.5\ng['A'] = {'G': 3}",
        "graph = {'S': {'A': 2, 'G': 9.5}}\ngraph.update({'A': {'G': 3}})",
    ],
)
def test_directed_shapes(text):
    assert edges_of(text, is_program=text.startswith("import")) == ONE_WAY


@pytest.mark.parametrize(
    ("text", "edges"),
    [
        ("0 2 7\n0 0 1\n0 0 0", {"0": {"1": 2, "2": 7}, "1": {"2": 1}, "2": {}}),
        (
            "1 2 7\n2 3 1\n1 3 9",
            {"1": {"2": 7, "3": 9}, "2": {"1": 7, "3": 1}, "3": {"2": 1, "1": 9}},
        ),
        ("g = {'S': set(['A']), 'A': [None]}", {"S": {"A": 1}, "A": {}}),
        ("[[1, 2], [2], []]", {"0": {"1": 1, "2": 1}, "1": {"2": 1}, "2": {}}),
        ("g = [[(1, 4), (2, 7)], [(2, 1)], []]", {"0": {"1": 4, "2": 7}, "1": {"2": 1}, "2": {}}),
        ('digraph { "Lab 2" -> "Art, East" [km=4] }', {"Lab 2": {"Art, East": 4}, "Art, East": {}}),
        ("York -> New York 4", {"York": {"New York": 4}, "New York": {}}),
        ("a: b 2, h 5\nb: c 1", {"a": {"b": 2, "h": 5}, "b": {"c": 1}, "h": {}, "c": {}}),
        ("Number of nodes: 2\nVertex 0: 1\nVertex 1: 0", {"0": {"1": 1}, "1": {"0": 1}}),
        ("Node 1: Node 2\nNode 2: Node 1", {"Node 1": {"Node 2": 1}, "Node 2": {"Node 1": 1}}),
        ("St.Ives-Hayle 6", {"St.Ives": {"Hayle": 6}, "Hayle": {"St.Ives": 6}}),
        ("1\t2 7\n2\t3 8", {"1": {"2": 7}, "2": {"1": 7, "3": 8}, "3": {"2": 8}}),
        (
            "1 5.5 6.5\n2 7.5 8.5\n3 9.5 1.5\n5 2.5 3.5\n0 4 0 0\n0 0 0 6\n0 0 0 0\n0 0 0 0",
            {"1": {"2": 4}, "2": {"5": 6}, "3": {}, "5": {}},
        ),
        ("0: 1 4 2 7\n1: 2 9", {"0": {"1": 4, "2": 7}, "1": {"2": 9}, "2": {}}),
        ("{0: [1, 4, 2, 7], 1: [2, 9]}", {"0": {"1": 4, "2": 7}, "1": {"2": 9}, "2": {}}),
        (
            "4\n3 1 7 2 8\n1 2 9\n2 3 6 1 5",
            {"3": {"1": 7, "2": 8}, "1": {"2": 9}, "2": {"3": 6, "1": 5}},
        ),
        ("5: 3 7\n3: 2", {"5": {"3": 1, "7": 1}, "3": {"2": 1}, "7": {}, "2": {}}),
        ("{5: [3, 8], 3: [5, 8]}", {"5": {"3": 1, "8": 1}, "3": {"5": 1, "8": 1}, "8": {}}),
        ("0: 0 1 5\n1: 0 0 7\n2: 0 0 0", {"0": {"1": 1, "2": 5}, "1": {"2": 7}, "2": {}}),
        ("0 4 500\n500 0 7\n500 500 0", {"0": {"1": 4}, "1": {"2": 7}, "2": {}}),
        ("cost,a,b\n7,1,2\n9,2,3", {"1": {"2": 7}, "2": {"1": 7, "3": 9}, "3": {"2": 9}}),
        ("from,to,line\nS,A,7\nA,G,8", {"S": {"A": 1}, "A": {"S": 1, "G": 1}, "G": {"A": 1}}),
        (
            "3\nBay 1\nBay 2\nBay 3\n0 0 3\n0 0 0\n0 0 0",
            {"Bay 1": {"Bay 3": 3}, "Bay 2": {}, "Bay 3": {}},
        ),
        (
            "1 Old Mill\n2 Elm\n3 New Toll Gate\n1 2 7\n2 3 9",
            {"1": {"2": 7}, "2": {"1": 7, "3": 9}, "3": {"2": 9}},
        ),
        (
            "%%MatrixMarket matrix coordinate\n3 3 2\n2 1\n3 2",
            {"1": {"2": 1}, "2": {"1": 1, "3": 1}, "3": {"2": 1}},
        ),
        (
            "1 0 1 7\n2 1 0 7\n3 1 2 9\n4 2 1 9",
            {"0": {"1": 7}, "1": {"0": 7, "2": 9}, "2": {"1": 9}},
        ),
        (
            "Start End A\nA End B",
            {"Start": {"End": 1, "A": 1}, "A": {"End": 1, "B": 1}, "End": {}, "B": {}},
        ),
        ("from,to,id\nS,A,7\nA,G,8", {"S": {"A": 1}, "A": {"S": 1, "G": 1}, "G": {"A": 1}}),
        ("1\n3 2\n0 1\n1 2", {"0": {"1": 1}, "1": {"0": 1, "2": 1}, "2": {"1": 1}}),
        ('{"S": {"A": 1, "G": 5}, "A": {"G": 3}}', {"S": {"A": 1, "G": 5}, "A": {"G": 3}, "G": {}}),
        ("0: 1 2\n1: 2", {"0": {"1": 1, "2": 1}, "1": {"2": 1}, "2": {}}),
        ("0 1,4 2,7\n1 2,1", {"0": {"1": 4, "2": 7}, "1": {"2": 1}, "2": {}}),
        ("0 1 2 -1\n1 2 -1\n2 -1", {"0": {"1": 1, "2": 1}, "1": {"2": 1}, "2": {}}),
        ("0 1 7 2 8\n1 2 9\n2", {"0": {"1": 7, "2": 8}, "1": {"2": 9}, "2": {}}),
        ("3 2 1\n1 2 7\n0 2 8", {"1": {"2": 7}, "2": {"1": 7, "0": 8}, "0": {"2": 8}}),
        ("1 2 7 3 7\n2 3 9 1 9", {"1": {"2": 7, "3": 7}, "2": {"3": 9, "1": 9}, "3": {}}),
        ("v 3\ne 1 2 7\ne 2 3 8", {"1": {"2": 7}, "2": {"1": 7, "3": 8}, "3": {"2": 8}}),
        (
            "km,A,B,C,D\nA,-,1,-,2\nB,1,-,-,-\nC,-,-,-,3",
            {"A": {"B": 1, "D": 2}, "B": {"A": 1}, "C": {"D": 3}, "D": {}},
        ),
        ("0 999 1200\n0 0 0\n0 0 0", {"0": {"1": 999, "2": 1200}, "1": {}, "2": {}}),
        ("Lot 6 - East -> Hall 3", {"Lot 6 - East": {"Hall": 3}, "Hall": {}}),
        ("1: 2 5, 3 4\n2: 3 1", {"1": {"2": 5, "3": 4}, "2": {"3": 1}, "3": {}}),
        ("R 1 -> R 2\nR 2 -> R 3", {"R 1": {"R 2": 1}, "R 2": {"R 3": 1}, "R 3": {}}),
        ("S: A\nA: G\nGoal: G", {"S": {"A": 1}, "A": {"G": 1}, "G": {}}),
        (
            "Start: A\nA: Start, End\nEnd: A",
            {"Start": {"A": 1}, "A": {"Start": 1, "End": 1}, "End": {"A": 1}},
        ),
        (
            "E 1 4\nE 2 3\n1 2 5",
            {"E": {"1": 4, "2": 3}, "1": {"E": 4, "2": 5}, "2": {"E": 3, "1": 5}},
        ),
        ("Edge A 3\nEdge B 2", {"Edge": {"A": 3, "B": 2}, "A": {"Edge": 3}, "B": {"Edge": 2}}),
        ("Exam - Q3\nS A\nA G", {"S": {"A": 1}, "A": {"S": 1, "G": 1}, "G": {"A": 1}}),
        ("edges = [(1, 2), (2, 3)]", {"1": {"2": 1}, "2": {"1": 1, "3": 1}, "3": {"2": 1}}),
        ("A B\nB C D", {"A": {"B": 1}, "B": {"C": 1, "D": 1}, "C": {}, "D": {}}),
        ("Old Mill -> High Street", {"Old Mill": {"High Street": 1}, "High Street": {}}),
    ],
)
def test_shapes_that_look_alike(text, edges):
    assert edges_of(text) == edges


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("S A 1\nA G 1\nS A 7", "line 3: .* 7 here, but 1 on line 1"),
        ("S A 1\nA S 7", "line 2: .*--directed"),
        ("0: 9 1 4 2 7\n1: 6 2 5\n2: 0", "line 1: some of these numbers may be costs"),
        ("0:\n  1: 8\n  2: 7\n1:\n  2: 9", "line 1: some of these numbers may be costs"),
        ("0: 7 1.5\n7: 0 2.5", "line 1: some of these numbers may be costs"),
        ('{"S": {"neighbors": 5, "adj": ["A"]}, "A": {"adj": []}}', "found no graph"),
        ("0 2\n1 18\n3 8\n1 2\n0 18\n2 5", "line 1: .* may be positions or costs"),
        ("4 4\n1 2 4\n1 3 9\n2 3 8\n3 4 7\n2 4 6", "line 1: it announces 4 nodes and 4 edges"),
        ("1 3\n1 2 4\n2 3 8", "line 1: .* the start and the goal, put a blank line after it"),
        ("from,to,km\nS,A,2 km\nS,G,far\nA,G,3 km", "line 3: 'far' is not a clear number"),
        ("0: 1 2 | 8 7\n1: 2 | 9", "line 1: '.' may be a name and a cost"),
        ("S: A3 B2\nA: G7\nB: G9", "line 1: 'A3' may be the node 'A'"),
        ("S -> (3) A\nA -> (7) G", "line 1: .* may be a name and a cost"),
        ("S A\nA B,G\nB G", "line 2: 'B,G' may be several nodes"),
        ("1: S A 3\n2: A G 1", "line 1: no node such as '1' is ever a neighbour"),
        ("4 0\n0 1\n0 2\n1 2\n2 3", "line 1: '4 0' may count the nodes"),
        ("4 3\nAB1\nAD8\nBC5", "line 2: 'AB1' is not an edge"),
        ("1 0 1\n2 0 2\n3 1 2\n4 1 3\n5 2 3", "line 1: the first two columns may not"),
        ("0 1 8\n1 2 5\n0 2 3\n\n0 34 46\n1 28 33\n2 26 13", "line 5: these 3 lines may be"),
        (",A,B,C,D\nA,0,1,0,0\nB,0,0,1,0\nC,0,0,0\nD,0,0,0,0", "line 4: this row has 3 cells"),
        ('{"S": {"lat": 4.5, "A": 3}, "A": {"lat": 2.5}}', "'lat' may be no node"),
        ('{"S": {"adj": ["A"], "w": [3]}, "A": {"adj": [], "w": []}}', "its costs stand apart"),
        ('[{"from": "S", "to": "A", "len": "3 km"}]', "'len' is the cost"),
        ('[{"from": "S", "to": "A", "about": {"km": 3}}]', "'about' is the cost"),
        ("g = {'S': ['A', 'B'], 'A': ['B', 'G']}\nw = [3, 2, 5, 7]", "line 2: 'w' may hold"),
        ("places = {0: (34, 46), 1: (28, 1), 2: (26, 13)}", "found no graph"),
        ("tests = [('S', 'G'), ('G', 'A')]" + "\nrun()" * 11, "line 1: 'tests' may be no graph"),
        ("S A 1\n\nA G -2", "line 3: .*negative"),
        ("S A 1\nA G\nS G 2", "line 2: 'A G' is not an edge"),
        ("S A 1\nA G x\nS G 2", "line 2: 'x' is not a clear number"),
        ("S;A;1,234\nA;G;2", "line 1: '1,234'"),
        ("S A 1\nEND\nA G 2", "line 2"),
        ("S A 1\nA G 2\nS G", "line 3: 'S G' is not an edge"),
        ("S: A B\nA: G\nB G", "line 3: 'B G' is not a node and its neighbours"),
        ("o no\nx 1 2 3\nx 2 3 4\nx 3 1 5", "line 2: 'x 1 2 3' is not an edge"),
        ("graph = {'S': ['G'], 'G': []}\nkm = {'S': {'A': 4}}", "line 2: a second graph"),
        ('{"nodes": [1, 2], "roads": {"1": [1, 2], "2": [2, 1], "3": [2, 2]}}', "'3' is not among"),
        ("S A\nS B 2\nA G 4\nB G 6", "line 1: 'S A' is not an edge"),
        ("S A 3\nS B 2\nA 6 4\nB G 6", "line 3: 'A 6 4' is a position or a mistyped edge"),
        ("S A 3km\nA G 400m", "line 2: '400m' is not a clear number"),
        ("S: A-3, B-2\nA: G-7\nB: G-9", "line 1: 'A-3' may be the node 'A'"),
        ("S -> A cost 3\nA -> G cost 7", "line 1: 'A cost' may be the node 'A'"),
        ("S -3-> A\nA -7-> G", "line 2: 'A -7' may be the node 'A'"),
        ("S,A 3\nS,B 2\nA,G 7", "line 1: 'A 3' may be the node 'A'"),
        ('node,next\nS,"A,B"\nA,G\nB,G', "line 2: 'A,B' may be the node 'A'"),
        ("S -> A [3]\nA -> G [7]", "line 1: .* may be a name and a cost"),
        ("1 S A\n2 S B\n3 A G", "line 1: 'A' is not a clear number"),
        ("Old Mill A 8\nA G 1\nS A 7", "line 1: .* in quotes"),
        ("0 1 2 0\n1 0 0 3\n2 0 0\n0 3 4 0", "line 3: this row has 3 cells, but others have 4"),
        ("0 3 2 0\n0 0 0 7\n0 0 0 9\n0 0 0 0\n9 7 8 0", "a second matrix"),
        ("e = [(7, 0, 1), (9, 0, 2), (14, 0, 3), (10, 1, 2), (15, 2, 3)]", "which numbers"),
        ("g = {0: [(7, 1), (9, 2)], 1: [(20, 2), (15, 3)], 2: [(11, 3)]}", "which numbers"),
        ('{"S": {"h": 5, "A": 3}, "A": {"h": 0}}', "h may be a node or the heuristic"),
        ("g = {'S': ['A'], 'A': ['G']}\ncost = {'SA': 3, 'AG': 7}", "line 2: 'cost' may hold"),
        ("edges = [('S', 'A'), ('A', 'G')]\nweights = [3, 7]", "line 2: 'weights' may hold"),
        ('{"S": {"neighbors": ["A"], "costs": [3]}, "A": {}}', "its costs stand apart"),
        ("graph = {0: [1], 1: [2]}\ncost = {(0, 1): 4, (0, 2): 5}", "line 2: a second graph"),
        ("S A 3\nA G 4\nh S 7\nh A 4\nh G 0", "line 3: h may be a node or the heuristic"),
        ("S -> A 3 h=4\nA -> G 4 h=0", "line 1: h may be a node or the heuristic"),
        ("e = [('S', 'A', 3),\n('A', 'G')]", "from 'A' to 'G' has no cost"),
        ("g = {'S': [('A', 3), ('G')], 'A': []}", "from 'S' to 'G' has no cost"),
        ("S;A,21.\nA;G,30.", "line 1: 'A,21.' may be a name and a cost"),
        ("1 2 7 5\n2 3 8 6\n3 1 9 4", "line 1: it has several columns"),
        ("S 2 A 9.5 G\nA 3 G", "line 1: 'S 2 A 9.5 G' is not an edge"),
        ("a|a,b|2\nb|b,c|3", "line 1: 'b.2' may be a name and a cost"),
        ("".join(f"TOWN t{n}\nROAD t{n + 1}\n" for n in range(6)), "line 1: 'TOWN' may be a label"),
        ("km = {'S': {'A': 4}}\nways = {'S': ['A'], 'A': ['S']}", "line 2: a second graph"),
        ('<?xml version="1.0"?>\n<Edge From="S" To="A" Weight="3" />', "this is XML"),
        ('<Edge From="S" To="A" />\n<Edge From="A" To="G" />', "line 1: .* may be a name and"),
        ("2 5\n3 10\n4 15\n1 12", "line 1: .* may be positions or costs"),
        ("2 5\n7 10\n4 15\n1 12", "line 1: these edges hardly meet"),
        ("S A 3, S B 2\nA G 7, B G 9", "line 1: 'S A 3' may be a whole edge"),
        ('{"S": {"x": 0, "y": 1, "A": 3}, "A": {"x": 2, "y": 2}}', "x and y may be nodes"),
        ("S -> A 3 h=4", "line 1: h may be a node or the heuristic"),
        ("S -> A 3\nA -> G 4 h=0", "line 2: h may be a node or the heuristic"),
        ("S: A 3 h=1\nA: G 4 h=1\nG:", "line 1: h may be a node or the heuristic"),
        ("S(1) A(2) G(3)\n0 1 2\n1 0 3\n2 3 0", "may be a name and a cost"),
        ("1 10 2\n2 20 3\n3 35 2\n1 70 3\n4 90 2", "line 1: the first two columns may not"),
        ("e = [('S', 'A', 3), ('A', 'G', 7)]\ng.add_edge('G', 'B', 1)", "line 2: a second graph"),
        ("e = [('S', 'A', 3), ('A', 'G', 7)]\ng.add_edge('G', 'B')", "line 2: a second graph"),
        ("7 S A 5\n9 A G 6", "line 1: it has several columns"),
        ("a,b,distance_km,total_weight\nS,A,1,2\nA,G,3,4", "line 1: several columns"),
        ("\ufffd\ufffd A 1\nA G 2", "Save the file as UTF-8"),
        ("1 10 2\n2 20 3\n3 35 4\n1 70 3\n2 90 4", "line 1: the first two columns may not"),
        ("0 50 7\n1 60 8\n2 70 9\n3 80 7\n4 90 8", "line 1: .* may be positions"),
        ("0 1 2\n1 0 3\n2 3 0\nor\n0 5 5\n5 0 5\n5 5 0", "line 5: a second matrix"),
        ("a 1 -> b\nb 2 -> c\nc 3 -> d\nd 4 -> e\ne 5 -> a", "line 1: no node such as 'a 1'"),
        ("graph {\nS -- A [lanes=3]\n}", "line 2: .*'lanes' is the cost"),
        ("3 4\n0 1 5\n1 2 5", "line 1: it announces"),
        ("from,to,km,toll\nS,A,1,2", "line 1: several columns"),
        ("# id, x, y\n0 5 5\n1 7 7\n0 1 3\n2 3 3", "positions look like edges"),
        ('{\n"S": {"A": 1},\n"A": {\n"G": -1}}', "line 4: .*negative"),
        ('{"S": {"A": 1, "A": 2}, "A": {}}', "two different values"),
        ("g = {'S': ['A'], 'A': [],\n'S': ['G']}", "line 2: .*two different"),
        ("g = {'S': ['A'], 'A': ['G']}\nh = {'S': 1, 'A': 1}", "line 2: there is no h for 'G'"),
        ("a = {'S': ['A'], 'A': []}\nb = {'S': ['B'], 'B': []}", "line 2: a second graph"),
        ('{"edges": [{"source": "S", "target": "A", "lanes": 3}]}', "'lanes' is the cost"),
        ('{"graph": {"maze_classroom_version": 2}, "nodes": ["S"], "edges": []}', "a later"),
    ],
)
def test_what_is_unclear_is_refused_with_its_line(text, words):
    with pytest.raises(InputError, match=words):
        parse_graph(text)


def test_the_notes_say_what_was_read_and_left_out():
    _, notes = parse_graph("from to cost\nS A 1\nA A 4\nA G 2")
    assert notes[0] == "read an edge on each line: 3 nodes, 2 edges, undirected"
    assert "line 1 for a heading" in notes[1] and "1 edge from a node to itself" in notes[2]
    assert parse_graph("S A 1\nA S 7", directed=True)[1][0].endswith("2 edges, directed")


def test_a_long_plain_file_is_read_as_any_other():
    random = Random(3)
    text = "".join(f"v{n} v{n + random.randint(1, 5)} {random.random():.2f}\n" for n in range(9000))
    assert parse_graph(text)[0] == parse_graph(f"# a comment\n{text}")[0]
    numbered = text.replace("v", "1")
    for other in numbered, f"from to cost\n{text}", f"9004 9000 10\n{numbered}":
        assert len(parse_graph(other)[0].edge_list()) == 9000
    with pytest.raises(InputError, match=r"line 9001: .* on line 1"):
        parse_graph(f"{text}{text.split()[1]} v0 7")


def test_a_large_map_keeps_the_cheaper_of_two_roads_and_says_so():
    def chain(prefix, size):
        return "".join(f"{prefix}{n} {prefix}{n + 1} {10 + n}\n" for n in range(size))

    for cost, kept in (3, 3), (99, 10):
        text = chain("v", 30) + f"v0 v1 {cost}"
        assert edges_of(text)["v0"] == {"v1": kept} and edges_of(text)["v1"]["v0"] == kept
        assert f"line 31: the edge from 'v0' to 'v1' costs {cost} here" in parse_graph(text)[1][1]
    for text in chain("v", 9) + "v0 v1 3", chain("", 30) + "0 1 3", chain("v", 30) + "v1 v0 3":
        with pytest.raises(InputError, match="costs 3 here, but 10 on line 1"):
            parse_graph(text)


def test_of_several_columns_of_numbers_after_the_names_the_first_is_the_cost():
    text = "A,B,1,2\nB,C,2,3\nC,D,3,4\nD,E,4,5\nA,F,5,1"
    assert edges_of(text)["A"] == {"B": 1, "F": 5}
    assert parse_graph(text)[1][1] == "took columns 1 and 2 for the ends, and 3 for the cost"


def test_a_name_with_a_letter_that_cannot_be_read_gets_a_note():
    assert "Save the file as UTF-8" in parse_graph("Bel\ufffdm Natal 3")[1][1]


@pytest.mark.parametrize(
    ("line", "words"),
    [("{0} {2} {1}", "the first two columns may not"), ("h v{1} {2}", "h may be a node")],
)
def test_a_long_file_raises_the_same_doubts_as_a_short_one(line, words):
    for size in 20, 20_000:
        text = "".join(line.format(n, n + 1, 10**6 + n % 7 * 1000) + "\n" for n in range(size))
        with pytest.raises(InputError, match=f"line 1: {words}"):
            parse_graph(text)
    text = "".join(f"v{n} v{n + 1} 5\n" for n in range(20_000))
    assert "line 1 for an edge" in parse_graph(f"Exam question 3\n{text}")[1][1]


def test_a_round_number_is_no_edge_only_if_it_fills_the_matrix():
    sparse = "0 100 25 100\n100 0 100 30\n25 100 0 40\n100 30 40 0"
    assert edges_of(sparse)["0"] == {"2": 25}
    random = Random(5)
    rows = [[0 if a == b else random.randint(60, 100) for b in range(90)] for a in range(90)]
    graph, _ = parse_graph("\n".join(" ".join(map(str, row)) for row in rows))
    assert sum(row.count(100) for row in rows) > 90 and len(graph.edge_list()) == 90 * 89


def test_a_first_line_that_is_no_edge():
    body = "1 2 3\n1 3 4\n2 3 9\n2 4 5\n3 5 6\n4 5 2"
    assert edges_of(f"5 1 5\n{body}") == edges_of(body)
    assert edges_of("town,next\nS,A\nA,B\nB,G") == edges_of("S,A\nA,B\nB,G")
    assert edges_of("id,a,b\n1,S,A\n2,A,B\n3,B,G") == edges_of("S,A\nA,B\nB,G")


def test_a_file_of_h(here):
    graph, _ = parse_graph("Old Mill,A,1\nA,G,1")
    for text in [
        "name;h\nOld Mill;2,5\nA;1\nG;0",
        "Old Mill 2.5\nA: 1\nG=0",
        '{"Old Mill": 2.5, "A": 1, "G": 0}',
    ]:
        (here / "h.txt").write_text(text)
        assert with_estimates(graph, "h.txt")[0].estimates == [2.5, 1, 0]
    for text, words in {"A 1\nG 0": "no h for 'Old Mill'", "A 1\nG zero": "h.txt: line 2"}.items():
        (here / "h.txt").write_text(text)
        with pytest.raises(InputError, match=words):
            with_estimates(graph, "h.txt")


def test_a_saved_graph_comes_back_whole():
    random = Random(1)
    for _ in range(100):
        graph = random_graph(random)
        places = [(random.randint(0, 9), random.random()) for _ in graph.names]
        graph = replace(graph, estimates=[x for x, _ in places], places=places, extent=(0, 0, 9, 1))
        back, _ = parse_graph(node_link.to_file(graph).decode())
        assert back == graph and list(map(list, back.edges)) == list(map(list, graph.edges))
    romania = examples.graph("romania")
    assert edges_of(romania.to_file().decode())["Rimnicu Vilcea"]["Pitesti"] == 97


@pytest.mark.parametrize(
    "names",
    [
        ["(1, 2)", "(3, 4)", "(5, 1)", "(0, 0)"],
        ["1", "2", "3", "20"],
        ["S", "1", "2", "h"],
        ["Room 1", "A-1", "B, C", "a;b"],
        ['"x"', "#1", "from", "to"],
    ],
)
def test_a_saved_edge_list_comes_back_whatever_its_names(names):
    random = Random(4)
    for attempt in range(100):
        roads = {}
        for _ in range(random.randint(1, 7)):
            (one, other), cost = random.sample(names, 2), random.randint(1, 5)
            roads.setdefault(one, {})[other] = cost
            roads.setdefault(other, {}).update({one: cost} if attempt % 2 else {})
        graph = values.from_dict(roads, values.LineFinder()).build()
        assert edges_of(graph.to_file().decode()) == roads


def test_a_saved_edge_list_may_be_added_to_by_hand():
    saved = parse_graph("S A 2\nS G 9.5")[0].to_file().decode()
    assert edges_of(saved + "# a short cut\nA\tG\t3\n") == TWO_WAY
    assert edges_of(saved + "A G 3\n") == TWO_WAY


def test_a_damaged_file_is_read_or_refused():
    random = Random(2)
    texts = [node_link.to_file(examples.graph("towns")).decode(), json.dumps(ONE_WAY)]
    texts += ["3 3\nS A 2\nS G 9.5\nA G 3", ",S,A\nS,0,2\nA,2,0", "S: A 2, G 9\nA: G 3", "S -> A 2"]
    texts += ["digraph {\na -> b [label=1];\n}", "p sp 2 1\na 1 2 3", "Edges:\n(1,2): 3\nEnd:"]
    texts += ["g = {'S': [('A', 2)], 'A': {'G'}}\nh = {'S': 1, 'A': 1, 'G': 0}", "[[0, 1], [2, 0]]"]
    outcomes = set()
    for _ in range(4000):
        letters = list(random.choice(texts))
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(letters))
            letters[at : at + random.choice([0, 1, 1, 4])] = random.choice(
                ["", *'\n ,:"[]{}0S-', "null"]
            )
            letters = letters or ["S"]
        try:
            outcomes.add(bool(parse_graph("".join(letters))))
        except InputError:
            outcomes.add(False)
    assert outcomes == {True, False}


def test_a_file_may_name_its_start_and_goals():
    graph, _ = parse_graph("Init: B\nGoal: A\ngoal = C\nA B 1\nB C 2\nC D 1")
    assert graph.names[graph.start] == "B" and [graph.names[n] for n in graph.goals] == ["A", "C"]
    assert edges_of("Start: A\nA: Goal") == {"Start": {"A": 1}, "A": {"Goal": 1}, "Goal": {}}


def test_a_matrix_may_give_its_size_twice_and_a_cost_may_be_rounded_twice():
    assert edges_of("4 4\n0 1 0 0\n1 0 2 0\n0 2 0 3\n0 0 3 0")["2"] == {"1": 2, "3": 3}
    assert edges_of("3 3\n0 1 5\n1 2 6\n2 0 7")["0"] == {"1": 5, "2": 7}
    assert edges_of("S A 0.3\nA S 0.30000000000000004")["S"]["A"] == pytest.approx(0.3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0 160 115\n1 250 160\n2 205 250\n2 1 1\n2 0 1", "line 1: these 3 lines may"),
        ("Lund-Dalby(8.4),Sandby(7)\nDalby-Lund(8.4),Veberod(3)", "line 1: .* a name and a cost"),
        ("Lund: Dalby\nDalby: 12 Sandby", "line 2: '12' may be a name or a cost"),
    ],
)
def test_a_number_with_two_meanings_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        parse_graph(text)


def test_the_lines_around_the_edges_are_used_or_named():
    text = "4 2\nG S\nS\nA\nG\nLone\nS A 2\nA G 3\nthe end\n7"
    graph, notes = parse_graph(text)
    assert graph.names == ["S", "A", "G", "Lone"] and (graph.start, graph.goals) == (2, [0])
    assert notes[1:] == [
        "took line 2 for the start and the goal",
        "took 4 of its lines for the names of nodes",
        "left out lines 1, 9 to 10, which are no edges",
    ]
    graph, _ = parse_graph("3\n1 10 20\n2 30 40\n3 50 60\n2\n1 2 5\n2 3 6\n1 9\n2 4\n3 0")
    assert graph.places == [(10, 20), (30, 40), (50, 60)] and graph.estimates == [9, 4, 0]
    assert parse_graph("1 S\n2 A\n3 G\nS A 2\nA G 3")[0].estimates == []


def test_of_two_tables_of_h_neither_is_taken():
    graph, notes = parse_graph("g = {'S': ['G'], 'G': []}\nh = {'S': 1}\nh_bad = {'S': 9}")
    assert graph.estimates == [] and "lines 2 and 3" in notes[1]


@pytest.mark.parametrize("line", ["{} {}", "{} = {}", "{}: {}", "h({}) = {}", "h({})={}"])
def test_h_may_follow_the_edges(line):
    lines = [line.format(name, h) for name, h in {"S": 7, "A": 4, "B": 5, "G": 0}.items()]
    graph, _ = parse_graph("\n".join(["S A 3", "S B 2", "A G 4", "B G 6", *lines]))
    assert graph.estimates == [7, 4, 5, 0] and len(graph.edge_list()) == 4


def test_a_line_that_may_be_a_title_or_a_label_gets_a_note():
    assert "line 1 for an edge" in parse_graph("Exam question 3\nS A 3\nA G 4")[1][1]
    assert "'Arad' and 'ARAD' on line 2 are two" in parse_graph("S Arad 3\nS ARAD 4")[1][1]
    assert len(parse_graph("S a 3\nS A 4")[1]) == 1
    assert "Start on line 1 for a node" in parse_graph("Start: S\nS: A\nA: G")[1][1]
