field-portrait = Portrait
option-piece = Change a portrait or colour
param-changes = What to change
sheet-change-portrait = the present picture
    .pasted = the sheet's picture
review-picture-left-out = The piece's picture was left out. { $reason }
error-not-a-picture = This file can't be read as a picture. Choose a PNG, JPEG, WebP or GIF.
error-picture-kind = { $kind } pictures can't be used. { $kind ->
        [HEIC] Export it as a JPEG, or choose a screenshot of it.
       *[other] Save it again as a PNG or JPEG.
    }
error-picture-damaged = The picture is damaged, and can't be read. Save it again, or choose another.
error-picture-too-large = The picture's file is too large (the limit is { $megabytes } MB). Shrink it, or choose a screenshot of it.
error-picture-pixels = The picture has too many pixels (the limit for its format is { $megapixels } megapixels). Shrink it, or choose a screenshot of it.
error-too-many-pictures = A seat may send { $limit } pictures in all. Ask the GM to set any more.
error-zip-pictures = At most { $limit } pictures are taken from one zip.
error-is-a-picture = This is a picture. To make it a portrait, open the character's form or card, and press "Choose a picture".
error-not-a-portrait = A file can't give a picture's name or address. Import the character, and press "Choose a picture" in its form.
error-not-a-colour = "{ $text }" can't be read as a colour. Write one like #2196F3.
