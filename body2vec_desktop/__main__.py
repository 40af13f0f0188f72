import sys

from body2vec_desktop.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
