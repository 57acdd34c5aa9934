"""Short answers, with the points that would earn full marks on paper."""
