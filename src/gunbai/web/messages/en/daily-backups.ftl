ui-daily-backups = Automatic backups
    .hint = One is made on each day that Gunbai is used, and the last seven are kept. In case this computer breaks, download one and keep it elsewhere.
    .none = There are none yet.
    .restore = Restore
    .sure = Restore this backup? Nothing is deleted. Whatever has changed since is added beside its newer self.
    .failed = Today's automatic backup couldn't be made.
    .back = Back to the front page
