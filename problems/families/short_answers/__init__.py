"""Short answers (简答题), one file a topic, with the points that would earn full marks on paper."""
