saves-no-home = no hay carpeta personal donde guardar; define BALDOSA_HOME
saves-unusable = { $cause }. No se tocó; puedes jugar, pero el ranking y el progreso nuevos no se guardarán.
saves-damaged = { $path } está dañado o no es de Baldosa
saves-read-only = { $path } es de solo lectura
saves-newer = { $path } viene de un Baldosa más nuevo (versión { $version } de los datos; este conoce la { $known })
saves-interrupted = una escritura en { $path } quedó a medias; abre el arcade una vez para deshacerla
saves-busy = otro programa está usando { $file }
saves-failed = no se pudieron leer o escribir los datos guardados: { $cause }
