"""Fits the classifier of `coach::questions`: questions.py OUT EXAMPLES [ROWS]

Without rows it writes only the known words, which the rows depend on.
"""

import re
import sys
from collections import Counter
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer  # type: ignore[import-untyped]
from sklearn.svm import LinearSVC  # type: ignore[import-untyped]

NAMES = {"otto", "ottos", "uma", "umas", "ruth", "ruths"}
# Smaller weights would be most of the download, and change few answers.
LEAST_WEIGHT = 0.12


def columns(path: str) -> list[list[str]]:
    return [line.split("\t") for line in Path(path).read_text(encoding="utf-8").splitlines()]


def known_words(examples: str) -> str:
    text = " ".join(question for _, question in columns(examples)).replace("'", "")
    counts = Counter(word for word in re.findall(r"\b[a-z]+\b", text) if word not in NAMES)
    return " ".join(word for word, _ in counts.most_common())


def hundredths(figure: float) -> str:
    return str(round(100 * figure))


def fitted(rows: str) -> list[str]:
    labels, features = zip(*columns(rows), strict=True)
    vectorizer = TfidfVectorizer(analyzer=str.split, min_df=2)
    model = LinearSVC(C=1.0, random_state=0).fit(vectorizer.fit_transform(features), labels)
    lines = [" ".join(model.classes_), " ".join(map(hundredths, model.intercept_))]
    names = vectorizer.get_feature_names_out()
    for name, rarity, weights in zip(names, vectorizer.idf_, model.coef_.T, strict=True):
        kept = [
            f"{place} {hundredths(weight)}"
            for place, weight in enumerate(weights)
            if abs(weight) >= LEAST_WEIGHT
        ]
        lines.append(" ".join([name, hundredths(rarity), *kept]))
    return lines


def main(out: str, examples: str, rows: str | None = None) -> None:
    lines = [known_words(examples), *(fitted(rows) if rows else [])]
    Path(out).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
