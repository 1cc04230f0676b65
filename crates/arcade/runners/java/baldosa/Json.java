package baldosa;

import java.lang.reflect.*;
import java.util.*;
import java.util.regex.*;

/** As much JSON as the protocol needs. Java has none, and students have no build tool to get it. */
final class Json {
    /** Baldosa's lines hold no escapes and no fractions. */
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[-\\w]+|[\\[\\]{}]");

    static Map<?, ?> parse(String line) {
        Matcher tokens = TOKEN.matcher(line);
        tokens.find();
        return (Map<?, ?>) read(tokens);
    }

    private static Object read(Matcher tokens) {
        String token = tokens.group();
        if (token.startsWith("\"")) return token.substring(1, token.length() - 1);
        if (token.equals("null")) return null;
        if (token.equals("true") || token.equals("false")) return token.equals("true");
        if (!token.equals("[") && !token.equals("{")) return (int) Long.parseLong(token);
        var items = new ArrayList<Object>();
        while (tokens.find() && !"]}".contains(tokens.group())) items.add(read(tokens));
        if (token.equals("[")) return items;
        var fields = new LinkedHashMap<Object, Object>();
        for (int at = 0; at < items.size(); at += 2) fields.put(items.get(at), items.get(at + 1));
        return fields;
    }

    /** Sets each public field of an object that the JSON has. */
    static <T> T fill(T object, Object json) throws ReflectiveOperationException {
        for (Field field : object.getClass().getFields()) {
            Object value = ((Map<?, ?>) json).get(field.getName());
            if (value != null) field.set(object, convert(value, field.getGenericType()));
        }
        return object;
    }

    private static Object convert(Object json, Type type) throws ReflectiveOperationException {
        if (json instanceof Map<?, ?> map) {
            if (!(type instanceof Class<?> kind)) return new LinkedHashMap<>(map);
            return fill(kind.getConstructor().newInstance(), map);
        }
        if (!(json instanceof List<?> list)) return json;
        if (type == Cell.class) return cell(list);
        Type itemType = ((ParameterizedType) type).getActualTypeArguments()[0];
        var items = new ArrayList<Object>();
        for (Object item : list) items.add(convert(item, itemType));
        return items;
    }

    static Cell cell(Object json) {
        List<?> pair = (List<?>) json;
        return new Cell((int) pair.get(0), (int) pair.get(1));
    }

    static String quote(String text) {
        var quoted = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            boolean isPlain = letter >= ' ' && letter != '"' && letter != '\\';
            quoted.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
        }
        return quoted + "\"";
    }
}
