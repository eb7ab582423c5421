# A GitHub Actions workflow for a repository of campaigns: copy it to .github/workflows/,
# and set the repository variable HEIANCLI_URL to the git URL that you cloned heiancli from.
name: Check campaigns
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install "git+$HEIANCLI_URL"
        env:
          HEIANCLI_URL: ${{ vars.HEIANCLI_URL }}
      - run: heian check . --format github
