import { LIST_SEARCH } from '../plan';

/** Defines `outline(code)`, which gives an `Outline` as JSON. */
const OUTLINE = `
import ast, json, traceback

FILE = "program.py"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
RECEIVERS = ("self", "cls")

def message_of(error):
    # With its traceback, a NameError suggests the name that was meant.
    return list(traceback.TracebackException.from_exception(error).format_exception_only())[-1].strip()

def calls_in(function):
    # Another object's method counts only with two or more arguments, so that a pop() which calls
    # items.pop() does not look recursive.
    for node in ast.walk(function):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            yield node.func.id
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            if len(node.args) > 1 or getattr(node.func.value, "id", "") in RECEIVERS:
                yield node.func.attr

def params_of(function):
    params = [arg.arg for arg in function.args.posonlyargs + function.args.args]
    return [name for name in params if name not in RECEIVERS]

def functions_in(parent, prefix=""):
    for node in ast.iter_child_nodes(parent):
        inner = prefix
        if isinstance(node, ast.ClassDef) and prefix is not None:
            makers = [one for one in node.body if isinstance(one, FUNCTIONS) and one.name == "__init__"]
            inner = f"{node.name}({3 if makers and params_of(makers[0]) else ''})."
        elif isinstance(node, FUNCTIONS):
            inner, params = None, params_of(node)
            yield {
                "name": node.name,
                "line": min(one.lineno for one in [node, *node.decorator_list]),
                "lastLine": node.end_lineno,
                "params": params + [arg.arg for arg in node.args.kwonlyargs],
                "required": max(0, len(params) - len(node.args.defaults)),
                "calls": list(calls_in(node)),
                "isAsync": isinstance(node, ast.AsyncFunctionDef),
            } | ({} if prefix is None else {"callee": prefix + node.name})
        yield from functions_in(node, inner)

def outline(code):
    try:
        compile(code, FILE, "exec")
        functions = list(functions_in(ast.parse(code)))
        return json.dumps({"functions": functions, "isAsync": any(one["isAsync"] for one in functions)})
    except Exception as error:
        halt = {"kind": "error", "message": message_of(error), "line": getattr(error, "lineno", 0) or 0}
        return json.dumps({"functions": [], "isAsync": False, "halt": halt})
`;

/** The Python counterpart of JavaScript's `Tracer`, driven by `sys.monitoring` callbacks. */
const TRACER = `
import collections, enum, reprlib, sys, types

LISTS = (list, collections.deque)
SCALARS = (str, int, float, type(None))

def is_own(value):
    return type(value).__module__ == "__main__" and hasattr(value, "__dict__")

def text_of(value):
    try:
        if isinstance(value, enum.Enum):
            return value.name
        return repr(vars(value)) if is_own(value) else str(value)
    except Exception:
        return "{…}"

def lists_within(roots):
    seen, lists = set(), []
    def visit(path, value, depth):
        if isinstance(value, (*LISTS, tuple, dict)):
            if len(value) > ${LIST_SEARCH.longestList}:
                return
            entries = value.items() if isinstance(value, dict) else enumerate(value)
        elif is_own(value):
            entries = vars(value).items()
        else:
            return
        if id(value) in seen or len(seen) >= ${LIST_SEARCH.objects}:
            return
        seen.add(id(value))
        if isinstance(value, LISTS):
            lists.append((path, value))
        if depth < ${LIST_SEARCH.depth}:
            for key, inner in entries:
                visit(f"{path}.{text_of(key)}", inner, depth + 1)
    for name, value in roots:
        if not name.startswith("__"):
            visit(name, value, 0)
    return lists[:${LIST_SEARCH.lists}]

class Tracer:
    def __init__(self, recorder, plan, begin):
        self.recorder, self.plan, self.begin, self.at = recorder, plan, begin, recorder.at
        self.frames, self.names, self.lists, self.copies, self.sizes = [], [], [], [], []
        self.labels, self.loops = {}, {}
        self.watched = None

    def callbacks(self):
        events = sys.monitoring.events
        return {
            events.LINE: self.line, events.JUMP: self.jump, events.PY_START: self.start,
            events.PY_RETURN: self.returned, events.PY_YIELD: self.yielded,
            events.PY_UNWIND: self.unwind, events.RAISE: self.raised,
        }

    def shown(self, value):
        if isinstance(value, (*SCALARS, enum.Enum)):
            return text_of(value)[:100]
        return self.labels.get(id(value)) or (type(value).__name__ if is_own(value) else reprlib.repr(value))

    def line(self, code, line):
        if code.co_filename != FILE:
            return sys.monitoring.DISABLE
        if self.lists:
            self._report_changes()
        self.at(line)

    def jump(self, code, source, target):
        # A loop on a single line raises no line events.
        if code.co_filename != FILE or target > source:
            return sys.monitoring.DISABLE
        if (place := (id(code), source)) not in self.loops:
            lines = {line for start, end, line in code.co_lines() if start <= source < end or start <= target < end}
            if len(lines) > 1:
                return sys.monitoring.DISABLE
            self.loops[place] = lines.pop() or 0
        self.at(self.loops[place])

    def start(self, code, _):
        if code.co_filename != FILE or code.co_name.startswith("<") or not code.co_flags & 1:
            return sys.monitoring.DISABLE
        self._report_changes()
        frame, name, line = sys._getframe(1), code.co_name, code.co_firstlineno
        params = code.co_varnames[:code.co_argcount + code.co_kwonlyargcount]
        params = [param for param in params if param not in RECEIVERS]
        if not self.watched and self.recorder.isWaiting and self.recorder.isWatched(name, line):
            self._begin(frame, params)
        self.recorder.enter(name, line, *(self.shown(frame.f_locals[param]) for param in params))
        self.frames.append(frame)

    def returned(self, code, _, value):
        if code.co_filename != FILE:
            return sys.monitoring.DISABLE
        frame = sys._getframe(1)
        if frame is self.watched and value is not None:
            for item in value if isinstance(value, (*LISTS, tuple)) else [value]:
                self.recorder.result(text_of(item))
        self._leave(frame)

    def yielded(self, code, _, value):
        if code.co_filename != FILE:
            return sys.monitoring.DISABLE
        # Skip an outer generator that is only passing on an inner one's item.
        if self.frames and self.frames[-1] is sys._getframe(1):
            self.recorder.result(text_of(value))

    def unwind(self, code, *_):
        if code.co_filename == FILE:
            self._leave(sys._getframe(1))

    def raised(self, code, _, error):
        if code.co_filename == FILE and not isinstance(error, (StopIteration, GeneratorExit)):
            self.recorder.threw()

    def _leave(self, frame):
        if frame in self.frames:
            self._report_changes()
            self.frames.remove(frame)
            self.recorder.leave()

    def _begin(self, frame, params):
        self.watched, self.frames = frame, []
        # Redirect the output again, because doctest or unittest may have replaced it.
        sys.stdout = sys.stderr = Output(self.recorder)
        for place, value in self.plan.get("args", {}).items():
            if int(place) < len(params):
                param = params[int(place)]
                # A size read without int() stays a string, so the program fails as it does for the
                # pupil.
                frame.f_locals[param] = str(value) if isinstance(frame.f_locals[param], str) else value
        args = [(param, frame.f_locals[param]) for param in params]
        self.labels = {id(value): param for param, value in args}
        found = lists_within([*args, *frame.f_locals.items(), *frame.f_back.f_locals.items(), *frame.f_globals.items()])
        self.names, self.lists = [name for name, _ in found], [items for _, items in found]
        kinds = [{int: "number", str: "text"}.get(type(value), "other") for _, value in args]
        items = [[text_of(item) for item in one] for one in self.lists]
        for place, disks in json.loads(self.begin(json.dumps([kinds, items]))):
            self.lists[place].clear()
            self.lists[place].extend(disks)
        self.copies, self.sizes = [list(one) for one in self.lists], list(map(len, self.lists))

    def _report_changes(self):
        sizes = list(map(len, self.lists))
        if sizes == self.sizes:
            return
        self.sizes = sizes
        for place, before in enumerate(self.copies):
            if sizes[place] == len(before) or sizes[place] > ${LIST_SEARCH.longestLog}:
                continue
            now = self.copies[place] = list(self.lists[place])
            short, long = sorted((before, now), key=len)
            is_at_end = long[:len(short)] == short
            for item in long[len(short):] if is_at_end else long[:len(long) - len(short)]:
                self.recorder.change("put" if long is now else "take", self.names[place], text_of(item))
`;

/** Defines `run(recorder, plan, begin)`. The plan, and `begin`'s argument and result, are JSON. */
const RUN = `
import builtins, gc, io, time
# Loaded here once, so that no program waits for them.
import copy, dataclasses, functools, math, random, typing

TOOL = sys.monitoring.DEBUGGER_ID
sys.monitoring.use_tool_id(TOOL, "hanoi")
time.sleep = lambda _: None

class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, recorder):
        self.recorder = recorder

    def write(self, text):
        self.recorder.print(text)
        return len(text)

    def reconfigure(self, **_):
        pass

class Input(io.TextIOBase):
    def __init__(self, recorder):
        self.recorder, self.buffer = recorder, self

    def readline(self, *_):
        line = self.recorder.input()
        return f"{line}\\n" if line else ""

    read = readline

    def __iter__(self):
        return iter([self.readline()])

def run(recorder, plan, begin):
    plan = json.loads(plan)
    tracer = Tracer(recorder, plan, begin)

    def move(*values, disk=None, src=None, dst=None):
        named = [value for value in (disk, src, dst) if value is not None]
        recorder.move(*map(tracer.shown, [*values, *named]))

    def read_line(_=""):
        if line := recorder.input():
            return line
        raise EOFError("There is no more input.")

    main = sys.modules["__main__"] = types.ModuleType("__main__")
    names = vars(main)
    names.update(__file__=FILE, __builtins__={**vars(builtins), "move": move, "input": read_line})
    sys.stdin, sys.argv = Input(recorder), [FILE, plan["input"]]
    sys.stdout = sys.stderr = Output(recorder)
    callbacks, depth = tracer.callbacks(), sys.getrecursionlimit()
    try:
        program = compile(plan["code"], FILE, "exec")
        for event, callback in callbacks.items():
            sys.monitoring.register_callback(TOOL, event, callback)
        sys.monitoring.set_events(TOOL, sum(callbacks))
        try:
            exec(program, names)
        except SystemExit:
            pass
        except Exception:
            if not recorder.excusesError:
                raise
        if "call" in plan and recorder.isWaiting:
            result = eval(plan["call"], names)
            if isinstance(result, types.GeneratorType):
                list(result)
    except SystemExit:
        pass
    except BaseException as error:
        sys.setrecursionlimit(depth)
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
        recorder.fail(message_of(error), lines[-1] if lines else 0)
    finally:
        sys.monitoring.set_events(TOOL, 0)
        sys.setrecursionlimit(depth)
        if logging := sys.modules.get("logging"):
            # Otherwise the next run would log to this run's output.
            logging.root.handlers.clear()
            logging.root.manager.loggerDict.clear()
        # A program's functions and globals form cycles, so only the collector frees them.
        vars(tracer).clear()
        names.clear()
        gc.collect()

gc.freeze()
`;

export const PYTHON_DRIVER = OUTLINE + TRACER + RUN;
