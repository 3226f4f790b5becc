"""Sums JUnit reports into one closing line."""

import sys
from xml.etree import ElementTree


def main(paths: list[str]) -> int:
    cases = [case for path in paths for case in ElementTree.parse(path).iter("testcase")]
    outcomes = [{child.tag for child in case} for case in cases]
    failed = sum(bool(tags & {"failure", "error"}) for tags in outcomes)
    skipped = sum("skipped" in tags for tags in outcomes)
    print(f"{len(cases) - failed - skipped} passed, {failed} failed")
    return 1 if failed or not cases else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
