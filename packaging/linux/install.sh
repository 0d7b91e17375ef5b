#!/bin/sh
# Add this folder's dclex to the applications menu, and open .dclex files with it. --remove takes that back.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/dclex.desktop
type=$share/mime/packages/dclex.xml
icon=$share/icons/hicolor/scalable/apps/dclex.svg

if [ "${1:-}" = --remove ]; then
    rm -f "$entry" "$type" "$icon"
    echo "dclex is no longer in the applications menu."
else
    install -D -m 644 "$here/dclex.xml" "$type"
    install -D -m 644 "$here/_internal/dclex_gui/resources/dclex.svg" "$icon"
    mkdir -p "$share/applications"
    # A desktop entry escapes once for its quotes and once more as a string.
    program=$(printf '%s' "$here/dclex" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    { grep -v '^Exec=' "$here/dclex.desktop"; printf 'Exec="%s" %%f\n' "$program"; } > "$entry"
    echo "dclex is now in the applications menu. If you move this folder, run this again."
fi
if command -v update-mime-database > /dev/null; then update-mime-database "$share/mime"; fi
if command -v update-desktop-database > /dev/null; then update-desktop-database "$share/applications"; fi
