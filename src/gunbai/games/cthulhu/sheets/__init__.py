"""Finding an investigator on a sheet made elsewhere, and putting one on a piece."""
