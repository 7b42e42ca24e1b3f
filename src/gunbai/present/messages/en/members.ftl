sheet-change-nothing = none
sheet-change-held = held
