#!/bin/sh
exec "${0%/*}/../Resources/runtime/bin/python" -I -B -X utf8 -m bundled.start "$@"
