package baldosa;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

/** Answers the protocol's lines by calling a method of the bot's classes. */
final class Runner {
    /** In bytes: enough for the longest note in any alphabet. */
    private static final int LONGEST_NOTE = 800;
    private static final int LONGEST_PATH = 2000, MOST_CALLS_SHOWN = 8, LONGEST_ERROR = 4000;

    private final BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    private final PrintStream answers = new PrintStream(System.out, true, UTF_8);
    private final ByteArrayOutputStream note = new ByteArrayOutputStream();
    private final URL folder;
    private final List<String> classes;
    private Map<?, ?> start;
    private Random random;
    private Method method;
    private Object bot;

    /** Stands in for standard output. What is printed goes to the log, and into the tick's note. */
    private final class Prints extends OutputStream {
        @Override
        public void write(int letter) {
            write(new byte[] {(byte) letter}, 0, 1);
        }

        @Override
        public void write(byte[] letters, int from, int length) {
            note.write(letters, from, Math.min(length, LONGEST_NOTE - note.size()));
            System.err.write(letters, from, length);
        }
    }

    /** The arguments are the folder of the bot's classes, and their names. */
    public static void main(String[] arguments) throws Exception {
        var runner = new Runner(arguments);
        for (var line = runner.readLine(); !line.containsKey("end"); line = runner.readLine()) {
            runner.answers.println(runner.answer(line));
        }
        System.exit(0);
    }

    private Runner(String[] arguments) throws IOException {
        folder = new File(arguments[0]).toURI().toURL();
        classes = List.of(arguments).subList(1, arguments.length);
        System.setIn(InputStream.nullInputStream());
        System.setErr(new PrintStream(System.err, true, UTF_8));
        System.setOut(new PrintStream(new Prints(), true, UTF_8));
    }

    /** At the end of the input, the program ends. */
    private Map<?, ?> readLine() {
        try {
            String line = lines.readLine();
            if (line == null) System.exit(0);
            return Json.parse(line);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private Map<?, ?> ask(String question) {
        answers.println(question);
        return readLine();
    }

    private String answer(Map<?, ?> line) throws ReflectiveOperationException {
        boolean isSearch = line.containsKey("search");
        try {
            if (line.containsKey("start")) {
                start = (Map<?, ?>) line.get("start");
                random = new Random((int) start.get("seed"));
                note.reset();
                load(isSearch ? Problem.class : newView().getClass());
            }
            if (method == null) return "{\"error\":\"no-function\"}";
            Object result = method.invoke(bot, isSearch ? State.problem(line.get("search"), this::ask) : view(line));
            if (result == null) return withNote("\"error\":\"no-result\"");
            if (isSearch) return withNote("\"path\":" + path(result));
            return withNote("\"tick\":" + line.get("tick") + ",\"action\":" + name(result));
        } catch (InvocationTargetException | ExceptionInInitializerError error) {
            // Dropping the bot frees its memory, which it may have run out of.
            bot = method = null;
            String log = describe(error.getCause());
            System.err.println(log);
            return withNote("\"error\":\"exception\",\"log\":" + Json.quote(log));
        }
    }

    /** Makes an answer of these fields and what was printed since the last one. */
    private String withNote(String fields) {
        String prints = String.join(" · ", note.toString(UTF_8).lines().toList());
        note.reset();
        return "{" + fields + ",\"note\":" + Json.quote(prints) + "}";
    }

    /** Loads the bot's classes anew, and finds the method that takes this type of argument. */
    private void load(Class<?> argument) throws ReflectiveOperationException {
        var loader = new URLClassLoader(new URL[] {folder});
        Object wanted = start.containsKey("function") ? start.get("function") : "choose";
        bot = method = null;
        for (String name : classes) {
            for (Method found : loader.loadClass(name).getDeclaredMethods()) {
                Class<?>[] types = found.getParameterTypes();
                boolean fits = types.length == 1 && types[0].isAssignableFrom(argument);
                if (method == null && found.getName().equals(wanted) && fits) method = found;
            }
        }
        if (method == null) return;
        method.setAccessible(true);
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            bot = constructor.newInstance();
        }
    }

    private View newView() {
        return switch ((String) start.get("game")) {
            case "snake" -> new SnakeView();
            case "snake-versus" -> new VersusView();
            case "vacuum", "vacuum-puzzle" -> new VacuumView();
            case "workshop" -> new WorkshopView();
            default -> new View();
        };
    }

    private View view(Map<?, ?> line) throws ReflectiveOperationException {
        View view = Json.fill(Json.fill(Json.fill(newView(), start), line), line.get("view"));
        view.random = random;
        view.complete();
        return view;
    }

    private static String name(Object action) {
        String name = String.valueOf(action);
        return Json.quote(name.substring(0, Math.min(name.length(), 24)));
    }

    private static String path(Object result) {
        if (!(result instanceof Collection<?> actions)) return "null";
        return "[" + String.join(",", actions.stream().limit(LONGEST_PATH + 1).map(Runner::name).toList()) + "]";
    }

    /** An error with only the first of the bot's own calls. */
    private static String describe(Throwable error) {
        String title = error.toString();
        var text = new StringBuilder(title.substring(0, Math.min(title.length(), LONGEST_ERROR)));
        Arrays.stream(error.getStackTrace())
                .filter(call -> call.getModuleName() == null && !call.getClassName().startsWith("baldosa."))
                .limit(MOST_CALLS_SHOWN)
                .forEach(call -> text.append("\n\tat ").append(call));
        return text.toString();
    }
}
