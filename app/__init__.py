"""Perceptron Playground: a numpy core, preset datasets, and the web app over them."""
