"""Scenes that stand figures in scenery: the posters, and the stories of the trail."""
