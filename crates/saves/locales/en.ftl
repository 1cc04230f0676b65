saves-no-home = there is no home folder to save in; set BALDOSA_HOME
saves-unusable = { $cause }. It was left untouched; you can play, but new rankings and progress will not be kept.
saves-damaged = { $path } is damaged, or is not Baldosa's
saves-read-only = { $path } is read-only
saves-newer = { $path } comes from a newer Baldosa (version { $version } of the store; this one knows { $known })
saves-interrupted = a write to { $path } was cut short; open the arcade once to undo it
saves-busy = another program is using { $file }
saves-failed = the saved data could not be read or written: { $cause }
