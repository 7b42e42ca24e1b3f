option-withdraw = Withdraw the request for { $roll }
gm-withdrew = No longer asks { $who } for { $roll }
option-suspend-in-scene = Suspend a rule for this scene
gm-suspended-in-scene = suspends for this scene: { $rules }
