"""Things to print: cards, the mat, labels, score sheets, rules and worksheets."""
