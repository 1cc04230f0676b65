// en: Java has no JSON of its own. What follows is enough of it, and needs no change.
// es: Java no trae JSON. Lo que sigue alcanza, y no hace falta cambiarlo.

record Cell(int row, int col) {
    Cell step(String way) {
        int down = way.contains("up") ? -1 : way.contains("down") ? 1 : 0;
        int across = way.contains("left") ? -1 : way.contains("right") ? 1 : 0;
        return new Cell(row + down, col + across);
    }

    @Override
    public String toString() {
        return row + "," + col;
    }
}

record Json(Object value) implements Iterable<Json> {
    // en: Baldosa's lines hold no escapes and no fractions.
    // es: Las líneas de Baldosa no llevan escapes ni decimales.
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[-\\w]+|[\\[\\]{}]");

    static Json parse(String line) {
        Matcher tokens = TOKEN.matcher(line);
        tokens.find();
        return read(tokens);
    }

    private static Json read(Matcher tokens) {
        String token = tokens.group();
        if (token.startsWith("\"")) return new Json(token.substring(1, token.length() - 1));
        if (token.equals("null")) return new Json(null);
        if (token.equals("true") || token.equals("false")) return new Json(token.equals("true"));
        if (!token.equals("[") && !token.equals("{")) return new Json(Long.parseLong(token));
        var items = new ArrayList<Json>();
        while (tokens.find() && !"]}".contains(tokens.group())) items.add(read(tokens));
        if (token.equals("[")) return new Json(items);
        var fields = new HashMap<String, Json>();
        for (int at = 0; at < items.size(); at += 2) fields.put(items.get(at).text(), items.get(at + 1));
        return new Json(fields);
    }

    static String quote(String text) {
        var quoted = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
            quoted.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
        }
        return quoted + "\"";
    }

    Json get(String key) {
        return value instanceof Map<?, ?> all && all.get(key) instanceof Json field ? field : new Json(null);
    }

    @SuppressWarnings("unchecked")
    List<Json> list() {
        return (List<Json>) value;
    }

    @Override
    public Iterator<Json> iterator() {
        return list().iterator();
    }

    boolean isNull() {
        return value == null;
    }

    boolean isTrue() {
        return Boolean.TRUE.equals(value);
    }

    int number() {
        return ((Long) value).intValue();
    }

    String text() {
        return isNull() ? "" : (String) value;
    }

    Cell cell() {
        return new Cell(list().get(0).number(), list().get(1).number());
    }

    // en: For a map. Beyond its edge there is wall.
    // es: Para un mapa. Fuera de su borde hay pared.
    char symbol(Cell cell) {
        String row = cell.row() >= 0 && cell.row() < list().size() ? list().get(cell.row()).text() : "";
        return cell.col() >= 0 && cell.col() < row.length() ? row.charAt(cell.col()) : '#';
    }
}
