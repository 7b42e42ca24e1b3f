"""The shapes that the rules' actions and reactions take, and declaring a turn's plan of them."""
