#!/bin/sh
# Starts body2vec from the folder that this file is in, wherever that is.
script=$(command -p readlink -f "$0")
here=${script%/*}
spares=$here/spare-libraries

read -r oldest <"$spares/oldest-glibc"
glibc=$(command -p getconf GNU_LIBC_VERSION)
minor=${glibc#glibc 2.}
if [ "${minor%%.*}" -lt "${oldest#2.}" ]; then
    message="This Linux is too old for body2vec. It has $glibc, and body2vec needs $oldest or newer."
    echo "$message" >&2
    { zenity --error --text="$message" || kdialog --error "$message" || xmessage "$message"; } 2>/dev/null
    exit 1
fi

installed=$(/sbin/ldconfig -p)
for folder in "$spares"/for-*; do
    case $installed in
    *"${folder##*/for-} (libc6,x86-64"*) ;;
    *) export LD_LIBRARY_PATH="${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$folder" ;;
    esac
done

# The 3D view is tested on X, which Wayland desktops also offer. Another Qt's plugins would not fit this one.
[ -n "$DISPLAY" ] && export QT_QPA_PLATFORM=xcb
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH

exec "$here/runtime/bin/python" -I -B -X utf8 -m bundled.start "$@"
