"""What every layer needs: messages, refusals, budgets, links and checked JSON."""
