package baldosa;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Speaks the bot protocol for the class that it is given, which only defines `choose`. */
final class Runner {
    // Baldosa explains these exit statuses, in the user's language.
    private static final int NO_CHOOSE = 65, NO_ACTION = 66;
    /** In bytes: enough for the longest note in any alphabet. */
    private static final int LONGEST_NOTE = 800;

    private static final ByteArrayOutputStream note = new ByteArrayOutputStream();

    /** Stands in for standard output. What is printed goes to the log, and into the tick's note. */
    private static final class Prints extends OutputStream {
        @Override
        public void write(int letter) {
            if (note.size() < LONGEST_NOTE) note.write(letter);
            System.err.write(letter);
        }
    }

    /** The arguments name the classes of the bot's file. */
    public static void main(String[] classes) throws Exception {
        var lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        var answers = new PrintStream(System.out, true, UTF_8);
        System.setIn(InputStream.nullInputStream());
        System.setErr(new PrintStream(System.err, true, UTF_8));
        System.setOut(new PrintStream(new Prints(), true, UTF_8));
        try {
            System.exit(play(classes, lines, answers));
        } catch (InvocationTargetException | ExceptionInInitializerError error) {
            showError(error.getCause());
            System.exit(1);
        }
    }

    private static int play(String[] classes, BufferedReader lines, PrintStream answers)
            throws IOException, ReflectiveOperationException {
        Map<?, ?> line = Json.parse(lines.readLine()), start = (Map<?, ?>) line.get("start");
        var random = new Random((int) start.get("seed"));
        Method choose = findChoose(classes, newView(start).getClass());
        if (choose == null) return NO_CHOOSE;
        choose.setAccessible(true);
        Object bot = null;
        if (!Modifier.isStatic(choose.getModifiers())) {
            Constructor<?> constructor = choose.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            bot = constructor.newInstance();
        }
        while (!line.containsKey("end")) {
            View view = Json.fill(Json.fill(Json.fill(newView(start), start), line), line.get("view"));
            view.random = random;
            view.complete();
            Object choice = choose.invoke(bot, view);
            if (choice == null) return NO_ACTION;
            String action = Json.quote(String.format("%.100s", choice));
            String prints = Json.quote(String.join(" · ", note.toString(UTF_8).lines().toList()));
            note.reset();
            answers.println("{\"tick\":" + view.tick + ",\"action\":" + action + ",\"note\":" + prints + "}");
            String next = lines.readLine();
            if (next == null) break;
            line = Json.parse(next);
        }
        return 0;
    }

    private static View newView(Map<?, ?> start) {
        return switch ((String) start.get("game")) {
            case "snake" -> new SnakeView();
            case "vacuum", "vacuum-puzzle" -> new VacuumView();
            case "workshop" -> new WorkshopView();
            default -> new View();
        };
    }

    private static Method findChoose(String[] classes, Class<?> view) throws ClassNotFoundException {
        for (String name : classes) {
            for (Method method : Class.forName(name).getDeclaredMethods()) {
                Class<?>[] types = method.getParameterTypes();
                boolean takesView = types.length == 1 && types[0].isAssignableFrom(view);
                if (method.getName().equals("choose") && takesView) return method;
            }
        }
        return null;
    }

    /** Prints an error with only the bot's own calls, and not so many that its name is pushed out. */
    private static void showError(Throwable error) {
        var calls = Arrays.stream(error.getStackTrace())
                .filter(call -> call.getModuleName() == null && !call.getClassName().startsWith("baldosa."));
        error.setStackTrace(calls.limit(20).toArray(StackTraceElement[]::new));
        error.printStackTrace();
    }
}
