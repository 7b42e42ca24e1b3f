## When it is one's turn

ui-asked = [Your turn]
    .question = It is your turn. Choose what to do.
    .dice = Type in what the dice show.
    .ruling = Play is waiting for your call.
    .roll = The GM asks you for a roll.
ui-alerts = Alerts for your turn
    .lead = When it is your turn, the tab's title and icon change. Choose how else this device tells you.
    .sound = Play a sound
    .sound-hint = It can play once you have pressed something on the page. Silent mode may mute it.
    .vibration = Vibrate
    .no-vibration = This browser can't vibrate.
    .notification = Show a notification while I am looking at something else
    .allow = Allow notifications
    .denied = Notifications are blocked. Allow them in the browser's settings for this site.
    .no-notification = This browser can't show notifications.
    .insecure = Notifications need a link that begins with https://, or the GM's own computer.
    .try = Try it

## Characters whom a bot plays

ui-on-a-bot = A bot is playing { $who }, so you won't be asked anything.
    .take-back = Play them myself
