"""Running students' solvers, and judging them."""
