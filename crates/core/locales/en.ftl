not-text = this is not plain text; save it as UTF-8 (UTF-16 needs its byte-order mark)
text-too-large = a file of this kind takes up to { $kib } KiB
pasted-character = this line holds a curly quote or an odd space ({ $code }), which the format does not take here; type it again
pasted-fence = this line is a code block marker copied from a web page or a chat; remove it
json-cut = the text stops before the JSON document ends
json-syntax = this is not valid JSON ({ $detail })
unknown-key = unknown key “{ $key }”; the keys here are: { $known }
missing-key = the key “{ $key }” is missing
repeated-key = the key “{ $key }” is given twice
in-field = “{ $field }”: { $fault }
wants-count = this must be a whole number, 0 or more and not huge
wants-integer = this must be a whole number
wants-flag = this must be true or false
wants-text = this must be text in quotes
wants-list = this must be a list in square brackets
wants-object = this must be a set of keys and values in braces
toml-syntax = this is not valid TOML ({ $detail })
wants-number = this must be a whole number from { $min } to { $max }
wants-line = this must be one line of text in quotes, of up to { $most } characters
wants-word = this must be one of these, in quotes: { $known }
wants-items = this must be a list with something in it; in a list of tables, each begins with [[its key]]
wants-wording = this must give both languages, as in { "{" } en = "The shed", es = "El cobertizo" { "}" }
key-too-low = “{ $key }” belongs to the whole file; move its line above the first [table]

unknown-setting = unknown setting “{ $key }”; the settings are: { $known }
bad-setting = “{ $value }” is not a value of { $key }; it takes: { $known }
form-number = a number from { $min } to { $max }
form-size = WIDTHxHEIGHT, each from { $min } to { $max }

control-move = move
score = Score
time = Time
part-of = { $part }/{ $whole }
key-space = Space
key-enter = Enter
bot-name = { $name }
setting-word = { $word }

edit-ground = ground
edit-unknown = This level has nothing called “{ $name }”.
edit-unreadable = No board can be read from the text. Fix its first error, or undo.
edit-wants-number = “{ $label }” takes a whole number from { $min } to { $max }.
