import { LIMITS } from './recording';

/** Its value is an `Interpreter`. */
export const PYTHON_DRIVER = `
import io, reprlib, sys, traceback

FILE = "program.py"

def shown(values):
    return [value[:100] if type(value) is str else reprlib.repr(value) for value in values]

def interpret(code, recorder, args):
    at = recorder.at

    class Output(io.TextIOBase):
        def write(self, text):
            recorder.print(text[:${LIMITS.output + 1}])
            return len(text)

    def move(*values, disk=None, src=None, dst=None):
        recorder.move(*shown([*values, *(value for value in (disk, src, dst) if value is not None)]))

    def trace(frame, event, _):
        function = frame.f_code
        if function.co_filename != FILE:
            return None
        if event == "line":
            at(frame.f_lineno)
        elif event == "exception":
            recorder.threw()
        elif not function.co_name.startswith("<"):
            if event == "return":
                recorder.leave()
            else:
                values = [frame.f_locals.get(name) for name in function.co_varnames[:function.co_argcount]]
                recorder.enter(function.co_name, function.co_firstlineno, *shown(values))
        return trace

    sys.stdout = sys.stderr = Output()
    names = {"__name__": "program", "move": move, "input": lambda _="": str(args[0])}
    try:
        program = compile(code, FILE, "exec")
        sys.settrace(trace)
        try:
            exec(program, names)
        except SystemExit:
            pass
        except Exception:
            if not recorder.hasCalledSolve:
                raise
        recorder.begin()
        sys.settrace(trace)
        eval("solve", names)(*args)
    except BaseException as error:
        sys.settrace(None)
        report = traceback.TracebackException.from_exception(error)
        lines = [frame.lineno for frame in report.stack if frame.filename == FILE]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        recorder.fail(list(report.format_exception_only())[-1].strip(), line or 0)
    finally:
        sys.settrace(None)

interpret
`;
