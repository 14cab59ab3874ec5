#!/bin/sh
# Adds this folder's Bicameral to your applications menu and to ~/.local/bin. --remove undoes it.
set -eu
app=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/bicameral.desktop
icon=$data/icons/hicolor/scalable/apps/bicameral.svg
command=$HOME/.local/bin/bicameral

# Ours, even if its folder has since been moved or deleted. pip's and pipx's are left alone.
command_is_ours() {
    [ -L "$command" ] && { [ ! -e "$command" ] || [ -d "$(dirname "$(readlink -f "$command")")/_internal" ]; }
}

case "${1:-}" in
"") ;;
--remove)
    rm -f "$entry" "$icon"
    if command_is_ours; then rm "$command"; fi
    echo "Removed the menu entry. Your profile and $app are untouched."
    exit
    ;;
*)
    echo "Usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

mkdir -p "$(dirname "$entry")" "$(dirname "$icon")" "$(dirname "$command")"
cp "$app/bicameral.svg" "$icon"
# A desktop entry escapes once for its quoted argument and again for the file.
quoted=$(printf %s "$app/bicameral" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v '^Exec=' "$app/bicameral.desktop"
    printf 'Exec="%s"\n' "$quoted"
} >"$entry"
if command_is_ours || [ ! -e "$command" ]; then
    ln -sfn "$app/bicameral" "$command"
else
    echo "$command is another installation's, and was left as it is." >&2
fi
echo "Bicameral is in your applications menu. If you move $app, run this again."
