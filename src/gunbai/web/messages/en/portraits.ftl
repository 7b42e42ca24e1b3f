ui-portrait = Portrait and colour
    .choose = Choose a picture
    .remove = Remove picture
    .colour = Choose a colour
    .remove-colour = Remove colour
    .hint = Or drop or paste a picture.
