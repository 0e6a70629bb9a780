"""The searches that look for wins and proofs. None of them is trusted: see `proofs.checker`."""
