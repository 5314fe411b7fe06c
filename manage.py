#!/usr/bin/env python
from campaign.cli import main

if __name__ == "__main__":
    main()
