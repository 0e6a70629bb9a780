"""What a teacher keeps: class lists, tournaments, assignments and the work handed in."""
