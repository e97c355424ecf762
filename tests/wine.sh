#!/usr/bin/env bash
# Unpacks the zip that scripts/dist wrote and uses it as a learner would, under Wine set to Windows 7,
# with a real Windows g++ in an IDE's folder and not on PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/tools.sh
source scripts/tools.sh
need_for_wine

programs=$PWD/tests/programs
work=$(mktemp -d)
# Wine would start its debugger for a crash, whatever the error mode.
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe=' LC_ALL=C.UTF-8
trap 'wineserver -k || true; rm -rf "$work"' EXIT
unzip -qj target/dist/*windows*.zip '*/guohezu.exe' -d "$work"
cd "$work"
mkdir prefix
wineserver -p
wineboot --init >/dev/null 2>&1
winecfg -v win7

passed=0
# expect STATUS TEXT ARGUMENT...
expect() {
    local status=0
    wine guohezu.exe "${@:3}" >said 2>&1 </dev/null || status=$?
    if [[ $status != "$1" ]] || ! tr -d '\r' <said | tr -s ' \n' ' ' | grep -qE "$2"; then
        echo "guohezu ${*:3}: wanted status $1 and $2, and got $status:"
        cat said
        exit 1
    fi
    echo "ok: guohezu ${*:3} (at $SECONDS s)"
    passed=$((passed + 1))
}

cp "$programs"/*/{judge_like,jump,index_vector,array,windows_habits,long,y1,mend_all_ones,memory_filled,memory_untouched,six_typos}.cpp .
cp "$programs"/*/index_malloc.c .
cp judge_like.cpp '李小明 过河卒.cpp'
echo 'int main() { for (;;); }' >hang.cpp
printf 'one() { return 1; }\nint main() {}' >typeless.cpp
printf '#include <fstream>\nint main() { int n; std::ifstream("zu.in") >> n; }' >stream.cpp
sed 's/int main() {/& std::ios::sync_with_stdio(false);/' "$programs/../../examples/my.cpp" >unsynced.cpp
expect 0 '^56477364570' 20 20 4 0
expect 2 'install Red Panda' jump.cpp

mkdir 'prefix/drive_c/Program Files (x86)/Dev-Cpp'
ln -s "$tools/mingw/Library/mingw-w64" 'prefix/drive_c/Program Files (x86)/Dev-Cpp/MinGW64'
expect 0 'judge_like.cpp: accepted.*cannot confine' judge_like.cpp --max 2
expect 1 'missing-jump' 'jum*.cpp' --max 3 --no-repair
expect 1 'runtime error.*not its own.*index-out-of-range' index_vector.cpp --max 2 --no-repair
expect 1 'time limit' hang.cpp --time-limit 0.5 --no-repair
expect 0 '^\{"program":"\\u674e\\u5c0f\\u660e [ -~]*"accepted"[ -~]*$' '李小明 过河卒.cpp' --json --max 2
expect 0 'accepted.*windows.h exists only.*%I64d works only' windows_habits.cpp --max 2
expect 1 'int32-overflow.*long has 32 bits' long.cpp --max 18 --no-repair
expect 1 'y1 is taken' y1.cpp --no-repair
expect 1 'compile error.*needs a type' typeless.cpp --no-repair
expect 1 'stdin-not-read.*zu.in' stream.cpp --max 2 --no-repair
expect 1 'Line 1[12]: index-out-of-range' index_malloc.c --max 3 --no-repair
expect 1 'memory limit' memory_filled.cpp --max 3 --no-repair
expect 0 'accepted' memory_untouched.cpp --max 2
expect 1 'index-out-of-range.*edge-past-block.*passes every input' mend_all_ones.cpp --max 2
expect 1 'Input 1 2 0 1.*edge-past-block.*passes every input' unsynced.cpp
expect 1 'compile error.*6\. After line 15: horse-cell-free.*passes every input' six_typos.cpp --max 4

# By now the cache has a header, and the next check finds it whole or makes it anew.
cache=$(echo prefix/drive_c/users/*/AppData/Local/guohezu)
header=$(find "$cache" -size +1M -name '*-*' | head -1)
[[ -n $header ]]
find "$cache" -type f -name '*-*' -exec truncate -s 100 {} +
expect 0 'accepted' judge_like.cpp --max 2

# An IDE that only the registry knows, and a temporary folder under a Chinese name.
mv 'prefix/drive_c/Program Files (x86)/Dev-Cpp' prefix/drive_c/Panda
mkdir prefix/drive_c/小明
wine reg add 'HKCU\SOFTWARE\Microsoft\Windows\CurrentVersion\Uninstall\RedPanda-C++' /v InstallLocation /d 'C:\Panda' >/dev/null
wine reg add 'HKCU\Environment' /f /v TMP /d 'C:\小明' >/dev/null
expect 1 'Line 5: array-too-small' array.cpp --no-repair
echo "wine: $passed passed, 0 failed"
