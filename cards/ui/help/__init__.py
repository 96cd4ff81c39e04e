"""What a newcomer needs: how each game is played, and what its words mean."""
