## Starting a fight in a room

scene-with-rules = Back to the scene, where the rules are now "{ $title }"
error-no-opposition = There is nobody to fight. Add at least one enemy.
error-party-down = All the members are down, so no fight can start. Heal someone, or add a member.
error-board-full = The board has no room for a party of { $count }. Enlarge it, or take some enemies or obstacles off.
error-place-taken = Another token is there.
