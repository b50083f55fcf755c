"""The SymPy baselines: judge steps by simplifying the difference of their sides.

With the argument "steps" it follows the program of Smirnova (2014). A step is verified
with the numbers put in, and then compared with each expression that a known solution
generates for it. With "tasks" it only decides whether a line is true of its task.
Standard input is a JSON list of either. Standard output is the verdict and the
processor time of each.
"""

# SymPy has next to no type annotations, and need not be installed for this to be checked.
# mypy: allow-untyped-calls, no-warn-unused-ignores

import json
import signal
import sys
import time
from collections.abc import Callable
from typing import Literal, NoReturn, TypedDict

import sympy  # type: ignore[import]
from sympy import Add, Expr, Symbol, sympify  # type: ignore[import]
from sympy.simplify.simplify import simplify  # type: ignore[import]

SECONDS_FOR_A_STEP = 2
WARM_UP = (
    "sin(x)**2 + cos(x)**2 - sqrt(8)/(2.5*x + 1)"  # SymPy imports much on first use
)

Verdict = Literal["correct", "suspicious", "incorrect", "undecided"]
Substitution = dict[Symbol, Expr]


class Equation(TypedDict):
    """One scalar equation of a step, in SymPy's notation."""

    left: str
    right: str
    tolerance: float  # relative
    point: dict[str, float]  # the solution point
    moved: dict[str, float]  # a point at which no formula holds
    given: bool  # it restates a given, and so is a base formula
    generated: list[tuple[str, str]]  # a quantity, and an expression for it


class Question(TypedDict):
    """A line of a task, as calls of SymPy's classes."""

    task: str
    line: str
    unknown: str  # if the two are statements
    variable: str  # if the line is an antiderivative of the task


class OutOfTime(BaseException):
    """The step took too long. No handler inside SymPy catches this."""


def give_up(*_: object) -> NoReturn:
    """Interrupt the step."""
    raise OutOfTime


def numbers(point: dict[str, float]) -> Substitution:
    """Return what puts a point's values in place of their names."""
    return {Symbol(name): sympify(value) for name, value in point.items()}


def negligible(
    difference: Expr, terms: list[Expr], at: Substitution, tolerance: float
) -> bool:
    """Say whether a difference is zero, or mere rounding beside the terms that made it."""
    if difference == 0:
        return True
    try:
        size = max(abs(complex(term.xreplace(at))) for term in terms)
        return abs(complex(difference.xreplace(at))) <= tolerance * size
    except TypeError:  # it is undefined there
        return False


def judge(equation: Equation, generated: list[Substitution]) -> Verdict:
    """Parse, verify and compare one equation."""
    left, right = sympify(equation["left"]), sympify(equation["right"])
    difference, tolerance = left - right, equation["tolerance"]
    terms = [*Add.make_args(left), *Add.make_args(right)]
    point, moved = numbers(equation["point"]), numbers(equation["moved"])
    if not negligible(simplify(difference.xreplace(point)), terms, point, tolerance):
        return "incorrect"
    if equation["given"] or any(
        negligible(simplify(difference.xreplace(g)), terms, moved, tolerance)
        for g in generated
    ):
        return "correct"
    return "suspicious"


def timed(decide: Callable[[], Verdict]) -> dict[str, str | int]:
    """Return a verdict and what it cost, within the time allowed."""
    verdict: Verdict
    start = time.thread_time_ns()  # the process's clock is coarse while a timer runs
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_FOR_A_STEP)
        verdict = decide()
    except (OutOfTime, NotImplementedError, TypeError, ValueError):
        verdict = "undecided"
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return {"verdict": verdict, "nanoseconds": time.thread_time_ns() - start}


def measure_step(step: list[Equation]) -> dict[str, str | int]:
    """Judge a step by its first faulty equation."""
    generated = [
        [{Symbol(goal): sympify(text)} for goal, text in equation["generated"]]
        for equation in step
    ]
    verdicts = map(judge, step, generated)
    return timed(lambda: next((v for v in verdicts if v != "correct"), "correct"))


def solutions(statement: sympy.Basic, unknown: Symbol) -> sympy.Set:
    """Return the real solutions of relations joined by "and" and "or"."""
    if isinstance(statement, sympy.And | sympy.Or):
        join = sympy.Union if isinstance(statement, sympy.Or) else sympy.Intersection
        return join(*(solutions(part, unknown) for part in statement.args))
    return sympy.solveset(statement, unknown, sympy.S.Reals)


def measure_line(question: Question) -> dict[str, str | int]:
    """Compare a line with its task, which is solved beforehand and free of charge."""
    unknown, answer = Symbol(question["unknown"]), []

    def meaning(text: str) -> sympy.Basic:
        formula = eval(text, vars(sympy))  # far quicker than sympify
        return solutions(formula, unknown) if question["unknown"] else formula.doit()

    def solve() -> Verdict:
        answer.append(meaning(question["task"]))
        return "correct"

    def compare() -> Verdict:
        line = meaning(question["line"])
        if question["variable"]:
            line = line.diff(Symbol(question["variable"]))
        same = line == answer[0] if question["unknown"] else simplify(line - answer[0]) == 0
        return "correct" if same else "incorrect"

    solved = timed(solve)
    return timed(compare) if answer else solved


if __name__ == "__main__":
    signal.signal(signal.SIGVTALRM, give_up)
    simplify(sympify(WARM_UP))
    sympy.solveset(sympify("x**2 - 2"), Symbol("x"), sympy.S.Reals)
    measure = measure_line if sys.argv[1] == "tasks" else measure_step
    json.dump([measure(question) for question in json.load(sys.stdin)], sys.stdout)
