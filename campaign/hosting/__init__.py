"""Running a server: its settings, data folder, database, backups and logs."""
