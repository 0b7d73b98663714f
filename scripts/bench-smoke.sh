#!/usr/bin/env bash
# Runs each benchmark at its smallest, to show that it still works and loses nothing. Speed is not judged.
set -euo pipefail

npm run --silent bench:live -- --participants 20 --flood --qa --self-paced --json
npm run --silent bench:editor -- --quick --json
npm run --silent bench:library -- --decks 50 --json
npm run --silent bench:export -- --participants 20 --questions 2 --room 10 --json
