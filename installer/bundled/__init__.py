"""What an installed bundle runs besides the application: its start, its self-test and, on Linux, its set-up."""
