"""The pages for playing and reviewing whole games."""
