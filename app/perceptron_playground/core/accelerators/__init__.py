"""Ways to make many updates at once, one for each kind of model. fast_forward.py chooses."""
