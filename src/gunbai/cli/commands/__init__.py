"""What each command does. `app` has their flags."""
