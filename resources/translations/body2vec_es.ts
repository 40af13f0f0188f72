<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name></name>
    <message>
        <source>The file is not there.</source>
        <translation>El archivo no está.</translation>
    </message>
    <message>
        <source>Check its name, and that the phone or stick is still plugged in.</source>
        <translation>Compruebe su nombre y que el teléfono o la memoria USB sigue conectado.</translation>
    </message>
    <message>
        <source>The file cannot be read ({reason}).</source>
        <translation>No se puede leer el archivo ({reason}).</translation>
    </message>
    <message>
        <source>Copy it to this computer and open the copy.</source>
        <translation>Cópielo a este equipo y abra la copia.</translation>
    </message>
    <message>
        <source>This file is not a video that body2vec can play.</source>
        <translation>Este archivo no es un vídeo que body2vec pueda reproducir.</translation>
    </message>
    <message>
        <source>Choose the original video from the phone.</source>
        <translation>Elija el vídeo original del teléfono.</translation>
    </message>
    <message>
        <source>The video file is cut short or damaged.</source>
        <translation>El archivo de vídeo está incompleto o dañado.</translation>
    </message>
    <message>
        <source>Copy it from the phone again, by cable.</source>
        <translation>Cópielo de nuevo desde el teléfono, por cable.</translation>
    </message>
    <message>
        <source>The video is longer than body2vec reads ({minutes} minutes or {frames:,} frames).</source>
        <translation>El vídeo es más largo de lo que body2vec admite ({minutes} minutos o {frames} fotogramas).</translation>
    </message>
    <message>
        <source>Trim it on the phone to the one walk round the patient.</source>
        <translation>Recórtelo en el teléfono para dejar solo la vuelta alrededor del paciente.</translation>
    </message>
    <message>
        <source>The picture is larger than body2vec reads ({limit}).</source>
        <translation>La imagen es más grande de lo que body2vec admite ({limit}).</translation>
    </message>
    <message>
        <source>Film again at 1080p or 4K.</source>
        <translation>Grabe de nuevo en 1080p o 4K.</translation>
    </message>
    <message>
        <source>This folder holds no JPEG, HEIC or PNG photos.</source>
        <translation>Esta carpeta no contiene fotos JPEG, HEIC ni PNG.</translation>
    </message>
    <message>
        <source>Choose a video, or the folder with the photos.</source>
        <translation>Elija un vídeo o la carpeta de las fotos.</translation>
    </message>
    <message>
        <source>This folder holds more than {limit:,} photos.</source>
        <translation>Esta carpeta contiene más de {limit} fotos.</translation>
    </message>
    <message>
        <source>Put one walk&apos;s photos in their own folder.</source>
        <translation>Ponga las fotos de una sola vuelta en su propia carpeta.</translation>
    </message>
    <message>
        <source>The photo {name} is damaged, or is not a photo.</source>
        <translation>La foto {name} está dañada o no es una foto.</translation>
    </message>
    <message>
        <source>Copy it from the phone again, or remove it.</source>
        <translation>Cópiela de nuevo desde el teléfono o quítela.</translation>
    </message>
    <message>
        <source>The video is too short to hold a walk round the patient.</source>
        <translation>El vídeo es demasiado corto para contener una vuelta alrededor del paciente.</translation>
    </message>
    <message>
        <source>Film again, taking 20 to 40 seconds for the full circle.</source>
        <translation>Grabe de nuevo, dedicando de 20 a 40 segundos a la vuelta completa.</translation>
    </message>
    <message>
        <source>This file is not a saved scan, or it is damaged.</source>
        <translation>Este archivo no es un escaneo guardado o está dañado.</translation>
    </message>
    <message>
        <source>Measure the video again.</source>
        <translation>Mida el vídeo de nuevo.</translation>
    </message>
    <message>
        <source>This was saved by a newer body2vec.</source>
        <translation>Esto se guardó con una versión más reciente de body2vec.</translation>
    </message>
    <message>
        <source>Update body2vec to open it; nothing has been changed.</source>
        <translation>Actualice body2vec para abrirlo; no se ha cambiado nada.</translation>
    </message>
    <message>
        <source>The files that find a person in a picture are missing or damaged ({reason}).</source>
        <translation>Los archivos que localizan a una persona en la imagen faltan o están dañados ({reason}).</translation>
    </message>
    <message>
        <source>Connect to the internet once so that they can download, or choose the folder that holds them.</source>
        <translation>Conéctese a internet una vez para que se descarguen, o elija la carpeta que los contiene.</translation>
    </message>
    <message>
        <source>The pictures are not all of one size and shape.</source>
        <translation>No todas las imágenes tienen el mismo tamaño y formato.</translation>
    </message>
    <message>
        <source>Take them all with one lens, holding the phone the same way up.</source>
        <translation>Tómelas todas con el mismo objetivo y con el teléfono en la misma orientación.</translation>
    </message>
    <message>
        <source>This is not the video that the scan was made from.</source>
        <translation>Este no es el vídeo con el que se hizo el escaneo.</translation>
    </message>
    <message>
        <source>Point body2vec at the original video.</source>
        <translation>Indique a body2vec dónde está el vídeo original.</translation>
    </message>
    <message>
        <source>No standing person was found in the video.</source>
        <translation>No se encontró a ninguna persona de pie en el vídeo.</translation>
    </message>
    <message>
        <source>Film again with the whole patient in the picture, from head to feet.</source>
        <translation>Grabe de nuevo con el paciente entero en la imagen, de la cabeza a los pies.</translation>
    </message>
    <message>
        <source>The patient&apos;s head or feet are out of the picture for much of the walk.</source>
        <translation>La cabeza o los pies del paciente quedan fuera de la imagen durante buena parte de la vuelta.</translation>
    </message>
    <message>
        <source>Film again from further away, or with the wide lens, with the phone upright.</source>
        <translation>Grabe de nuevo desde más lejos o con el gran angular, con el teléfono en vertical.</translation>
    </message>
    <message>
        <source>The phone stayed in one place; a patient who turns in front of it cannot be measured.</source>
        <translation>El teléfono no cambió de sitio; no se puede medir a un paciente que gira delante de él.</translation>
    </message>
    <message>
        <source>Film again, walking a full circle round the patient while they stand still.</source>
        <translation>Grabe de nuevo dando una vuelta completa alrededor del paciente mientras permanece quieto.</translation>
    </message>
    <message>
        <source>The phone&apos;s path round the patient could not be followed.</source>
        <translation>No se pudo seguir el recorrido del teléfono alrededor del paciente.</translation>
    </message>
    <message>
        <source>Film again more slowly, in good light. In a bare room, put a few patterned things on the floor.</source>
        <translation>Grabe de nuevo más despacio y con buena luz. En una sala vacía, ponga algunos objetos estampados en el suelo.</translation>
    </message>
    <message>
        <source>The walk covers only about {degrees} degrees of the circle round the patient.</source>
        <translation>El recorrido cubre solo unos {degrees} grados de la vuelta alrededor del paciente.</translation>
    </message>
    <message>
        <source>Film again, walking all the way round and a step past where you began.</source>
        <translation>Grabe de nuevo dando la vuelta entera y un paso más allá del punto de partida.</translation>
    </message>
    <message>
        <source>The zoom changed during the video.</source>
        <translation>El zoom cambió durante el vídeo.</translation>
    </message>
    <message>
        <source>Film again without touching the zoom.</source>
        <translation>Grabe de nuevo sin tocar el zoom.</translation>
    </message>
    <message>
        <source>The patient turned, stepped or bent during the video.</source>
        <translation>El paciente giró, dio un paso o se inclinó durante el vídeo.</translation>
    </message>
    <message>
        <source>Film again, asking them to stand still and look straight ahead until you have finished.</source>
        <translation>Grabe de nuevo y pídale que no se mueva y mire al frente hasta que usted termine.</translation>
    </message>
    <message>
        <source>The patient&apos;s outline is too unclear to measure.</source>
        <translation>El contorno del paciente no es lo bastante nítido para medirlo.</translation>
    </message>
    <message>
        <source>Film again more slowly, in good light, with nobody and nothing close to the patient.</source>
        <translation>Grabe de nuevo más despacio, con buena luz y sin nadie ni nada cerca del paciente.</translation>
    </message>
    <message>
        <source>That point is not at the top of the head.</source>
        <translation>Ese punto no está en lo alto de la cabeza.</translation>
    </message>
    <message>
        <source>Click where the top of the skull is, under the hair.</source>
        <translation>Haga clic en lo alto del cráneo, bajo el pelo.</translation>
    </message>
    <message>
        <source>By the marker sheet the patient is about {filmed} cm tall, but {typed} cm was entered.</source>
        <translation>Según la hoja de marcadores, el paciente mide unos {filmed} cm, pero se introdujo {typed} cm.</translation>
    </message>
    <message>
        <source>Check the height, that the hair lies flat, and that the line on the sheet is 10 cm long.</source>
        <translation>Compruebe la talla, que el pelo esté aplanado y que la línea de la hoja mida 10 cm.</translation>
    </message>
    <message>
        <source>An arm or hand touches the body where the waist or hip is measured.</source>
        <translation>Un brazo o una mano toca el cuerpo donde se mide la cintura o la cadera.</translation>
    </message>
    <message>
        <source>Film again with the arms held out, the hands about 30 cm from the hips.</source>
        <translation>Grabe de nuevo con los brazos separados y las manos a unos 30 cm de las caderas.</translation>
    </message>
    <message>
        <source>The paper&apos;s recipe could not join the frames into one cloud of the whole patient.</source>
        <translation>El método del artículo no pudo unir los fotogramas en una sola nube del paciente entero.</translation>
    </message>
    <message>
        <source>Use the default method, or film again in good light with the patient in patterned, tight clothes.</source>
        <translation>Use el método predeterminado o grabe de nuevo con buena luz y con el paciente en ropa ajustada y estampada.</translation>
    </message>
    <message>
        <source>The paper&apos;s recipe left too few points round the waist and the hip to fit an ellipse.</source>
        <translation>El método del artículo dejó muy pocos puntos en la cintura y la cadera para ajustar una elipse.</translation>
    </message>
    <message>
        <source>This file is not a mesh or point cloud that body2vec can read, or it is damaged.</source>
        <translation>Este archivo no es una malla ni una nube de puntos que body2vec pueda leer, o está dañado.</translation>
    </message>
    <message>
        <source>Export it from the scanner again as one uncompressed PLY, OBJ, STL or GLB file.</source>
        <translation>Expórtelo de nuevo desde el escáner como un solo archivo PLY, OBJ, STL o GLB sin comprimir.</translation>
    </message>
    <message>
        <source>The file is larger than body2vec reads ({megabytes} MB, or {count:,} triangles or points).</source>
        <translation>El archivo es más grande de lo que body2vec admite ({megabytes} MB, o {count} triángulos o puntos).</translation>
    </message>
    <message>
        <source>Export it from the scanner again with less detail.</source>
        <translation>Expórtelo de nuevo desde el escáner con menos detalle.</translation>
    </message>
    <message>
        <source>No whole standing person, from head to feet, was found in the scanner file.</source>
        <translation>No se encontró a una persona entera de pie, de la cabeza a los pies, en el archivo del escáner.</translation>
    </message>
    <message>
        <source>Crop away walls and furniture in the scanner&apos;s program, or scan the whole patient again.</source>
        <translation>Recorte las paredes y los muebles en el programa del escáner, o escanee de nuevo al paciente entero.</translation>
    </message>
    <message>
        <source>The scanner file has too many gaps or too much noise at the waist or hip.</source>
        <translation>El archivo del escáner tiene demasiados huecos o demasiado ruido en la cintura o la cadera.</translation>
    </message>
    <message>
        <source>Scan again, going all the way round while the patient stands still.</source>
        <translation>Escanee de nuevo dando la vuelta entera mientras el paciente permanece quieto.</translation>
    </message>
    <message>
        <source>By the scanner file&apos;s own unit the patient is about {scanned} cm tall, but {typed} cm was entered.</source>
        <translation>Según la unidad del archivo de escáner, el paciente mide unos {scanned} cm, pero se introdujo {typed} cm.</translation>
    </message>
    <message>
        <source>Check the height. If it is right, measure the file again with it.</source>
        <translation>Compruebe la talla. Si es correcta, vuelva a medir el archivo con ella.</translation>
    </message>
    <message>
        <source>Scan again with the arms held out, the hands about 30 cm from the hips.</source>
        <translation>Escanee de nuevo con los brazos separados y las manos a unos 30 cm de las caderas.</translation>
    </message>
    <message>
        <source>Only these levels can be moved: {sites}.</source>
        <translation>Solo se pueden mover estos niveles: {sites}.</translation>
    </message>
    <message>
        <source>A level of {level:g} cm is off the trunk.</source>
        <translation>Un nivel de {level:g} cm queda fuera del tronco.</translation>
    </message>
    <message>
        <source>Give a height from {low:.1f} to {high:.1f} cm above the floor.</source>
        <translation>Indique una altura de {low:.1f} a {high:.1f} cm sobre el suelo.</translation>
    </message>
    <message>
        <source>The slice at {level:g} cm has no ellipse. Give another height.</source>
        <translation>El corte a {level:g} cm no tiene elipse. Indique otra altura.</translation>
    </message>
    <message>
        <source>A height of {value:g} cm cannot be right. Enter the measured height, {low} to {high} cm.</source>
        <translation>Una talla de {value:g} cm no puede ser correcta. Introduzca la talla medida, de {low} a {high} cm.</translation>
    </message>
    <message>
        <source>A weight of {value:g} kg cannot be right. Enter the measured weight, {low} to {high} kg.</source>
        <translation>Un peso de {value:g} kg no puede ser correcto. Introduzca el peso medido, de {low} a {high} kg.</translation>
    </message>
    <message>
        <source>Do you mean {choices}? Type it with its unit.</source>
        <translation>¿Quiere decir {choices}? Escríbalo con su unidad.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>Enter the measured height, {low} to {high} cm, such as 165, 1.65 or 5&apos;5&quot;.</source>
        <translation>Introduzca la talla medida, de {low} a {high} cm, por ejemplo 165, 1,65 o 5&apos;5&quot;.</translation>
    </message>
    <message>
        <source>Enter the measured weight, {low} to {high} kg, such as 72.5 kg or 160 lb.</source>
        <translation>Introduzca el peso medido, de {low} a {high} kg, por ejemplo 72,5 kg o 160 lb.</translation>
    </message>
    <message>
        <source>Do you mean {choices}? Type it as year-month-day.</source>
        <translation>¿Quiere decir {choices}? Escríbalo como año-mes-día.</translation>
    </message>
    <message>
        <source>Enter a date up to today as year-month-day, such as 1980-05-17.</source>
        <translation>Introduzca una fecha no posterior a hoy como año-mes-día, por ejemplo 1980-05-17.</translation>
    </message>
    <message>
        <source>Enter the tape reading, {low} to {high} cm, such as 84.5 cm or 33 in.</source>
        <translation>Introduzca la lectura de la cinta, de {low} a {high} cm, por ejemplo 84,5 cm o 33 pulg.</translation>
    </message>
    <message>
        <source>Enter the body fat as a percentage, {low} to {high}.</source>
        <translation>Introduzca la grasa corporal como porcentaje, de {low} a {high}.</translation>
    </message>
    <message>
        <source>The scan could not be opened.</source>
        <translation>No se pudo abrir el escaneo.</translation>
    </message>
    <message>
        <source>Choose the folder that holds the models</source>
        <translation>Elija la carpeta que contiene los modelos</translation>
    </message>
    <message>
        <source>That folder lacks {models}.</source>
        <translation>En esa carpeta falta {models}.</translation>
    </message>
    <message>
        <source>Nothing has been changed. Choose the folder that has a subfolder for each model.</source>
        <translation>No se ha cambiado nada. Elija la carpeta que tiene una subcarpeta por cada modelo.</translation>
    </message>
    <message>
        <source>System check</source>
        <translation>Comprobación del sistema</translation>
    </message>
    <message>
        <source>Stop measuring {name}?</source>
        <translation>¿Dejar de medir a {name}?</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Keep measuring</source>
        <translation>Seguir midiendo</translation>
    </message>
    <message>
        <source>The work on this scan is not finished.</source>
        <translation>El trabajo con este escaneo no ha terminado.</translation>
    </message>
    <message>
        <source>Discard the measurements of {name}?</source>
        <translation>¿Descartar las medidas de {name}?</translation>
    </message>
    <message>
        <source>They have not been saved as they are now.</source>
        <translation>No se han guardado tal como están ahora.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Go to the report</source>
        <translation>Ir al informe</translation>
    </message>
    <message>
        <source>Discard the corrections to the scan of {name}?</source>
        <translation>¿Descartar las correcciones del escaneo de {name}?</translation>
    </message>
    <message>
        <source>They have not been applied.</source>
        <translation>No se han aplicado.</translation>
    </message>
    <message>
        <source>Go to the corrections</source>
        <translation>Ir a las correcciones</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Videos, scanner files and saved scans</source>
        <translation>Vídeos, archivos de escáner y escaneos guardados</translation>
    </message>
    <message>
        <source>Open a video</source>
        <translation>Abrir un vídeo</translation>
    </message>
    <message>
        <source>{file} is already open, in this tab.</source>
        <translation>{file} ya está abierto, en esta pestaña.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Waist and hip girths from a phone video. Everything stays on this computer.

This is not a certified medical device. Each report says what its accuracy has been shown on.</source>
        <translation>Perímetros de cintura y cadera a partir de un vídeo de teléfono. Todo se queda en este equipo.

No es un producto sanitario certificado. Cada informe indica con qué se ha demostrado su exactitud.

La traducción al español la ha hecho un modelo de IA.</translation>
    </message>
    <message>
        <source>About body2vec</source>
        <translation>Acerca de body2vec</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>Copia de seguridad guardada</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Copia de seguridad restaurada</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Every patient, visit and scan goes into one encrypted file. Nobody can open it without the passphrase.</source>
        <translation>Todos los pacientes, visitas y escaneos van a un solo archivo cifrado. Nadie puede abrirlo sin la contraseña.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>The passphrase again</source>
        <translation>Repita la contraseña</translation>
    </message>
    <message>
        <source>Save the backup…</source>
        <translation>Guardar la copia…</translation>
    </message>
    <message>
        <source>The two passphrases differ.</source>
        <translation>Las dos contraseñas no coinciden.</translation>
    </message>
    <message>
        <source>Keep {file} on another disk, and its passphrase somewhere else.</source>
        <translation>Guarde {file} en otro disco, y su contraseña en otro lugar.</translation>
    </message>
    <message>
        <source>Files that were missing from the library, and so are not in the backup: {count}.</source>
        <translation>Archivos que faltaban en la biblioteca y que por eso no están en la copia: {count}.</translation>
    </message>
    <message>
        <source>Nothing is overwritten. If this library has patients, you will be asked for an empty folder.</source>
        <translation>No se sobrescribe nada. Si esta biblioteca tiene pacientes, se le pedirá una carpeta vacía.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Choose an empty folder for the restored library</source>
        <translation>Elija una carpeta vacía para la biblioteca restaurada</translation>
    </message>
    <message>
        <source>The library in use is now the one in {folder}.</source>
        <translation>La biblioteca en uso es ahora la de {folder}.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>This folder holds other files and no library. Choose an empty folder.</source>
        <translation>Esta carpeta contiene otros archivos y ninguna biblioteca. Elija una carpeta vacía.</translation>
    </message>
    <message>
        <source>Your own library is readable by you alone. One in a folder that you choose is as open as that folder, so colleagues can share it. No patient is moved: to take them along, back up, then restore.</source>
        <translation>Su propia biblioteca solo la puede leer usted. Una biblioteca en la carpeta que elija es tan accesible como esa carpeta, así que se puede compartir. No se mueve ningún paciente: para llevarlos, haga una copia de seguridad y restáurela.</translation>
    </message>
    <message>
        <source>Where the library is</source>
        <translation>Ubicación de la biblioteca</translation>
    </message>
    <message>
        <source>Use my own</source>
        <translation>Usar la mía</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Elegir una carpeta…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Choose a patient in the list.</source>
        <translation>Elija un paciente de la lista.</translation>
    </message>
    <message>
        <source>Whose scan is this?</source>
        <translation>¿De quién es este escaneo?</translation>
    </message>
    <message>
        <source>File the scan</source>
        <translation>Archivar el escaneo</translation>
    </message>
    <message>
        <source>Move to another patient</source>
        <translation>Mover a otro paciente</translation>
    </message>
    <message>
        <source>The visit of {day}</source>
        <translation>Visita del {day}</translation>
    </message>
    <message>
        <source>This patient&apos;s own height, in place of the scan&apos;s.</source>
        <translation>La talla de este paciente, en lugar de la del escaneo.</translation>
    </message>
    <message>
        <source>Move the weight, tape readings and notes too</source>
        <translation>Mover también el peso, las lecturas de cinta y las notas</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>The visit is already this patient&apos;s.</source>
        <translation>La visita ya es de este paciente.</translation>
    </message>
    <message>
        <source>The patient&apos;s details</source>
        <translation>Datos del paciente</translation>
    </message>
    <message>
        <source>New patient</source>
        <translation>Nuevo paciente</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Enter an ID for the patient.</source>
        <translation>Introduzca un ID para el paciente.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Birth date</source>
        <translation>Fecha de nacimiento</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>No consta</translation>
    </message>
    <message>
        <source>Categories need the birth date and sex. Some cut-offs also depend on the ethnic background.</source>
        <translation>Las categorías necesitan la fecha de nacimiento y el sexo. Algunos puntos de corte dependen también del origen étnico.</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Sexo</translation>
    </message>
    <message>
        <source>Ethnic background, optional</source>
        <translation>Origen étnico, opcional</translation>
    </message>
    <message>
        <source>Mark as reviewed</source>
        <translation>Marcar como revisada</translation>
    </message>
    <message>
        <source>Reviewed by</source>
        <translation>Revisada por</translation>
    </message>
    <message>
        <source>Enter the name of the clinician who has reviewed this visit.</source>
        <translation>Introduzca el nombre del profesional que ha revisado esta visita.</translation>
    </message>
    <message>
        <source>A change makes this visit a draft again.</source>
        <translation>Cualquier cambio devuelve esta visita a borrador.</translation>
    </message>
    <message>
        <source>The clinic&apos;s settings</source>
        <translation>Ajustes de la clínica</translation>
    </message>
    <message>
        <source>They apply to everyone who uses this library.</source>
        <translation>Se aplican a todas las personas que usan esta biblioteca.</translation>
    </message>
    <message>
        <source>The clinic&apos;s name, for its reports</source>
        <translation>Nombre de la clínica, para sus informes</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Centimetres and kilograms</source>
        <translation>Centímetros y kilogramos</translation>
    </message>
    <message>
        <source>Feet, inches and pounds</source>
        <translation>Pies, pulgadas y libras</translation>
    </message>
    <message>
        <source>Pictures of the body in reports</source>
        <translation>Imágenes del cuerpo en los informes</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logotipo</translation>
    </message>
    <message>
        <source>The waist that heads the reports</source>
        <translation>Cintura que encabeza los informes</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Add a reading</source>
        <translation>Añadir una lectura</translation>
    </message>
    <message>
        <source>Tape readings ({unit})</source>
        <translation>Lecturas de cinta ({unit})</translation>
    </message>
    <message>
        <source>Several readings of one site are averaged. The categories need the waist at the midpoint.</source>
        <translation>Varias lecturas de una misma zona se promedian. Las categorías necesitan la cintura en el punto medio.</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Girth</source>
        <translation>Perímetro</translation>
    </message>
    <message>
        <source>The visit</source>
        <translation>La visita</translation>
    </message>
    <message>
        <source>New visit</source>
        <translation>Nueva visita</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Body fat (%), optional</source>
        <translation>Grasa corporal (%), opcional</translation>
    </message>
    <message>
        <source>Scale by this height from now on</source>
        <translation>Escalar con esta talla a partir de ahora</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operador</translation>
    </message>
    <message>
        <source>Clothing</source>
        <translation>Ropa</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>No consta</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Otorgado</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>No otorgado</translation>
    </message>
    <message>
        <source>The visit of {day} would be before the patient was born.</source>
        <translation>La visita del {day} sería anterior al nacimiento del paciente.</translation>
    </message>
    <message>
        <source>Consent to film</source>
        <translation>Permiso para grabar</translation>
    </message>
    <message>
        <source>Reason not to interpret</source>
        <translation>Motivo para no interpretar</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>The work stopped unexpectedly.</source>
        <translation>El trabajo se detuvo de forma inesperada.</translation>
    </message>
    <message>
        <source>The correction could not be applied, so the scan is as it was.</source>
        <translation>No se pudo aplicar la corrección, así que el escaneo sigue como estaba.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;Clinic</source>
        <translation>&amp;Clínica</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Research</source>
        <translation>&amp;Investigación</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;New scan</source>
        <translation>&amp;Nuevo escaneo</translation>
    </message>
    <message>
        <source>&amp;Open videos or a saved scan…</source>
        <translation>&amp;Abrir vídeos o un escaneo guardado…</translation>
    </message>
    <message>
        <source>&amp;Try the sample</source>
        <translation>&amp;Probar el ejemplo</translation>
    </message>
    <message>
        <source>C&amp;lose this tab</source>
        <translation>Ce&amp;rrar esta pestaña</translation>
    </message>
    <message>
        <source>&amp;Save the PDF report…</source>
        <translation>&amp;Guardar el informe en PDF…</translation>
    </message>
    <message>
        <source>&amp;Print the report…</source>
        <translation>&amp;Imprimir el informe…</translation>
    </message>
    <message>
        <source>&amp;Copy as note</source>
        <translation>&amp;Copiar como nota</translation>
    </message>
    <message>
        <source>Save the &amp;whole scan…</source>
        <translation>Guardar el &amp;escaneo completo…</translation>
    </message>
    <message>
        <source>Choose the &amp;models&apos; folder…</source>
        <translation>Elegir la carpeta de los &amp;modelos…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>R&amp;aise the level</source>
        <translation>&amp;Subir el nivel</translation>
    </message>
    <message>
        <source>&amp;Lower the level</source>
        <translation>&amp;Bajar el nivel</translation>
    </message>
    <message>
        <source>Re&amp;set the level</source>
        <translation>Res&amp;tablecer el nivel</translation>
    </message>
    <message>
        <source>&amp;Cancel the measuring</source>
        <translation>&amp;Cancelar la medición</translation>
    </message>
    <message>
        <source>&amp;Find a patient</source>
        <translation>&amp;Buscar un paciente</translation>
    </message>
    <message>
        <source>&amp;New patient…</source>
        <translation>&amp;Nuevo paciente…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>Where the &amp;library is…</source>
        <translation>&amp;Ubicación de la biblioteca…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>Hacer una &amp;copia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Restaurar una copia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>Paso &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>Next &amp;tab</source>
        <translation>Pes&amp;taña siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>&amp;Pestaña anterior</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>Asp&amp;ecto</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>How to &amp;film</source>
        <translation>Cómo &amp;grabar</translation>
    </message>
    <message>
        <source>&amp;System check</source>
        <translation>Comprobación del &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;About body2vec</source>
        <translation>&amp;Acerca de body2vec</translation>
    </message>
    <message>
        <source>The library could not be used.</source>
        <translation>No se pudo usar la biblioteca.</translation>
    </message>
    <message>
        <source>The scan is not in the library as it now is.</source>
        <translation>El escaneo no está en la biblioteca tal como está ahora.</translation>
    </message>
    <message>
        <source>marking a frame</source>
        <translation>marcar un fotograma</translation>
    </message>
    <message>
        <source>moving a level</source>
        <translation>mover un nivel</translation>
    </message>
    <message>
        <source>resetting a level</source>
        <translation>restablecer un nivel</translation>
    </message>
    <message>
        <source>changing the patient&apos;s details</source>
        <translation>cambiar los datos del paciente</translation>
    </message>
    <message>
        <source>correcting the scan</source>
        <translation>corregir el escaneo</translation>
    </message>
    <message>
        <source>Level above the floor</source>
        <translation>Nivel sobre el suelo</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Lower the level (Ctrl+Down)</source>
        <translation>Bajar el nivel (Ctrl+Abajo)</translation>
    </message>
    <message>
        <source>Raise the level (Ctrl+Up)</source>
        <translation>Subir el nivel (Ctrl+Arriba)</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>The girths do not yet include your changes.</source>
        <translation>Los perímetros aún no incluyen sus cambios.</translation>
    </message>
    <message>
        <source>Apply them at step 2.</source>
        <translation>Aplíquelos en el paso 2.</translation>
    </message>
    <message>
        <source>Drag any line to move its level.</source>
        <translation>Arrastre cualquier línea para mover su nivel.</translation>
    </message>
    <message>
        <source>The navel was not found in the video. If you can see it, drag the line onto it.</source>
        <translation>No se encontró el ombligo en el vídeo. Si lo ve, arrastre la línea hasta él.</translation>
    </message>
    <message>
        <source>Check on the video that the line passes through the navel. Drag any line to move its level.</source>
        <translation>Compruebe en el vídeo que la línea pasa por el ombligo. Arrastre cualquier línea para mover su nivel.</translation>
    </message>
    <message>
        <source>Continue to the report</source>
        <translation>Continuar al informe</translation>
    </message>
    <message>
        <source>How much of the frame</source>
        <translation>Qué parte del fotograma</translation>
    </message>
    <message>
        <source>Trunk</source>
        <translation>Tronco</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Entero</translation>
    </message>
    <message>
        <source>Earlier in the walk</source>
        <translation>Antes en la vuelta</translation>
    </message>
    <message>
        <source>Later in the walk</source>
        <translation>Después en la vuelta</translation>
    </message>
    <message>
        <source>On the video</source>
        <translation>En el vídeo</translation>
    </message>
    <message>
        <source>Find the video…</source>
        <translation>Buscar el vídeo…</translation>
    </message>
    <message>
        <source>Click the navel</source>
        <translation>Señalar el ombligo</translation>
    </message>
    <message>
        <source>Click the sticker</source>
        <translation>Señalar el adhesivo</translation>
    </message>
    <message>
        <source>Click the level</source>
        <translation>Señalar el nivel</translation>
    </message>
    <message>
        <source>The video&apos;s first frame</source>
        <translation>Primer fotograma del vídeo</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Keep a copy of the video in the library</source>
        <translation>Guardar una copia del vídeo en la biblioteca</translation>
    </message>
    <message>
        <source>More about the patient…</source>
        <translation>Más sobre el paciente…</translation>
    </message>
    <message>
        <source>More about the visit…</source>
        <translation>Más sobre la visita…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>The height can still be mended.</source>
        <translation>Todavía se puede corregir la talla.</translation>
    </message>
    <message>
        <source>Check that the file is this patient&apos;s.</source>
        <translation>Compruebe que el archivo es de este paciente.</translation>
    </message>
    <message>
        <source>Check that the video shows this patient.</source>
        <translation>Compruebe que el vídeo muestra a este paciente.</translation>
    </message>
    <message>
        <source>The scan will be kept in the library, without pictures.</source>
        <translation>El escaneo se guardará en la biblioteca, sin imágenes.</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>Medir de nuevo</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Who is in this video?</source>
        <translation>¿Quién aparece en este vídeo?</translation>
    </message>
    <message>
        <source>{count} seconds</source>
        <translation>{count} segundos</translation>
    </message>
    <message>
        <source>filmed {when}</source>
        <translation>grabado el {when}</translation>
    </message>
    <message>
        <source>no filming time recorded</source>
        <translation>sin fecha de grabación</translation>
    </message>
    <message>
        <source>visit dated {day}</source>
        <translation>visita con fecha {day}</translation>
    </message>
    <message>
        <source>This video is already filed under {patient}, on {day}.</source>
        <translation>Este vídeo ya está archivado a nombre de {patient}, el {day}.</translation>
    </message>
    <message>
        <source>This scanner file is already filed under {patient}, on {day}.</source>
        <translation>Este archivo de escáner ya está guardado en la ficha de {patient}, el {day}.</translation>
    </message>
    <message>
        <source>The video is no longer where it was.</source>
        <translation>El vídeo ya no está donde estaba.</translation>
    </message>
    <message>
        <source>File one scan under two patients?</source>
        <translation>¿Archivar un mismo escaneo en dos pacientes?</translation>
    </message>
    <message>
        <source>File it here too</source>
        <translation>Archivarlo también aquí</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>A patient already has this ID. Choose them below, or type another.</source>
        <translation>Ya hay un paciente con este ID. Elíjalo abajo o escriba otro.</translation>
    </message>
    <message>
        <source>This scan will not be kept in the library.</source>
        <translation>Este escaneo no se guardará en la biblioteca.</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Examinar</translation>
    </message>
    <message>
        <source>Check the height</source>
        <translation>Comprobar la talla</translation>
    </message>
    <message>
        <source>Open the new video…</source>
        <translation>Abrir el nuevo vídeo…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Midiendo</translation>
    </message>
    <message>
        <source>The latest outline</source>
        <translation>Último contorno</translation>
    </message>
    <message>
        <source>Look through the frames</source>
        <translation>Ver los fotogramas</translation>
    </message>
    <message>
        <source>Correcting</source>
        <translation>Corrigiendo</translation>
    </message>
    <message>
        <source>Only what the corrections touch is done again.</source>
        <translation>Solo se repite lo que depende de las correcciones.</translation>
    </message>
    <message>
        <source>The patient&apos;s details are kept for the new file.</source>
        <translation>Los datos del paciente se conservan para el nuevo archivo.</translation>
    </message>
    <message>
        <source>Open the new file…</source>
        <translation>Abrir el nuevo archivo…</translation>
    </message>
    <message>
        <source>Ask the patient to wait, in case the scan has to be taken again.</source>
        <translation>Pida al paciente que espere, por si hay que repetir el escaneo.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>Waiting for the scans before this one</source>
        <translation>Esperando a los escaneos anteriores</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>The measurements are ready to inspect.</source>
        <translation>Las medidas están listas para examinarlas.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number} %</translation>
    </message>
    <message>
        <source>The patient&apos;s outline will appear here.</source>
        <translation>Aquí aparecerá el contorno del paciente.</translation>
    </message>
    <message>
        <source>Trim the video or pick the patient</source>
        <translation>Recortar el vídeo o señalar al paciente</translation>
    </message>
    <message>
        <source>Choose the models&apos; folder…</source>
        <translation>Elegir la carpeta de los modelos…</translation>
    </message>
    <message>
        <source>Details for a bug report…</source>
        <translation>Detalles para informar del fallo…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Qué hacer</translation>
    </message>
    <message>
        <source>The work stopped unexpectedly. Nothing was lost.</source>
        <translation>El trabajo se detuvo de forma inesperada. No se ha perdido nada.</translation>
    </message>
    <message>
        <source>Close other programs to free memory, then choose Retry.</source>
        <translation>Cierre otros programas para liberar memoria y elija Reintentar.</translation>
    </message>
    <message>
        <source>This video cannot be measured</source>
        <translation>Este vídeo no se puede medir</translation>
    </message>
    <message>
        <source>This scanner file cannot be measured</source>
        <translation>Este archivo de escáner no se puede medir</translation>
    </message>
    <message>
        <source>The measuring did not finish</source>
        <translation>La medición no terminó</translation>
    </message>
    <message>
        <source>Video frame</source>
        <translation>Fotograma del vídeo</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>On green</source>
        <translation>En verde</translation>
    </message>
    <message>
        <source>Show the frame as</source>
        <translation>Mostrar el fotograma como</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Closest</source>
        <translation>Muy cerca</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Reproducir (Espacio)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Apply the corrections</source>
        <translation>Aplicar las correcciones</translation>
    </message>
    <message>
        <source>The measurements are ready.</source>
        <translation>Las medidas están listas.</translation>
    </message>
    <message>
        <source>Previous frame (Left)</source>
        <translation>Fotograma anterior (Izquierda)</translation>
    </message>
    <message>
        <source>Next frame (Right)</source>
        <translation>Fotograma siguiente (Derecha)</translation>
    </message>
    <message>
        <source>The line should follow the patient&apos;s skin, and take in nobody and nothing else. Looking is optional.</source>
        <translation>La línea debe seguir la piel del paciente y no incluir a nadie ni nada más. Este paso es opcional.</translation>
    </message>
    <message>
        <source>Check the outline</source>
        <translation>Compruebe el contorno</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Top of the head</source>
        <translation>Alto de la cabeza</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>This frame is left out</source>
        <translation>Este fotograma está excluido</translation>
    </message>
    <message>
        <source>This frame is not used to measure</source>
        <translation>Este fotograma no se usa para medir</translation>
    </message>
    <message>
        <source>This outline is doubtful</source>
        <translation>Este contorno es dudoso</translation>
    </message>
    <message>
        <source>This frame is used to measure</source>
        <translation>Este fotograma se usa para medir</translation>
    </message>
    <message>
        <source>Used to measure: {count}</source>
        <translation>Para medir: {count}</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>Dudosos: {count}</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pausa (Espacio)</translation>
    </message>
    <message>
        <source>Frame {number} of {count} · {time}</source>
        <translation>Fotograma {number} de {count} · {time}</translation>
    </message>
    <message>
        <source>The video cannot be read. Check that it is still where it was.</source>
        <translation>No se puede leer el vídeo. Compruebe que sigue donde estaba.</translation>
    </message>
    <message>
        <source>No outline yet</source>
        <translation>Aún no hay contorno</translation>
    </message>
    <message>
        <source>No outline could be found</source>
        <translation>No se encontró ningún contorno</translation>
    </message>
    <message>
        <source>Finding the outline…</source>
        <translation>Buscando el contorno…</translation>
    </message>
    <message>
        <source>File in the library…</source>
        <translation>Archivar en la biblioteca…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>Aún no se ha guardado.</translation>
    </message>
    <message>
        <source>Save the PDF…</source>
        <translation>Guardar el PDF…</translation>
    </message>
    <message>
        <source>The scan and every correction are kept in the library.</source>
        <translation>El escaneo y todas sus correcciones se guardan en la biblioteca.</translation>
    </message>
    <message>
        <source>The sample is never put in the library.</source>
        <translation>El ejemplo nunca se guarda en la biblioteca.</translation>
    </message>
    <message>
        <source>Choose a video…</source>
        <translation>Elegir un vídeo…</translation>
    </message>
    <message>
        <source>Drop the patient&apos;s video here, or several at once</source>
        <translation>Suelte aquí el vídeo del paciente, o varios a la vez</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Probar el ejemplo</translation>
    </message>
    <message>
        <source>Walk once round the standing patient, then open the video here. Everything stays on this computer.</source>
        <translation>Dé una vuelta alrededor del paciente, que está de pie, y abra aquí el vídeo. Todo se queda en este equipo.</translation>
    </message>
    <message>
        <source>Waist and hip from a phone video</source>
        <translation>Cintura y cadera a partir de un vídeo de teléfono</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Cortes</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>One scan over the other</source>
        <translation>Un escaneo sobre el otro</translation>
    </message>
    <message>
        <source>No girths yet.</source>
        <translation>Aún no hay perímetros.</translation>
    </message>
    <message>
        <source>A change needs two visits with this site and method.</source>
        <translation>Para ver un cambio hacen falta dos visitas con esta zona y este método.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Choose a patient, or add a new one.
Measuring a video also adds its patient here.</source>
        <translation>Elija un paciente o añada uno nuevo.
Al medir un vídeo, su paciente también se añade aquí.</translation>
    </message>
    <message>
        <source>Add a scan…</source>
        <translation>Añadir un escaneo…</translation>
    </message>
    <message>
        <source>Add tape readings…</source>
        <translation>Añadir lecturas de cinta…</translation>
    </message>
    <message>
        <source>Edit the details…</source>
        <translation>Editar los datos…</translation>
    </message>
    <message>
        <source>Delete the patient…</source>
        <translation>Eliminar el paciente…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>Seguimiento</translation>
    </message>
    <message>
        <source>Delete {patient}?</source>
        <translation>¿Eliminar a {patient}?</translation>
    </message>
    <message>
        <source>Every visit and scan goes too, for good. Earlier backups and saved reports are not reached.</source>
        <translation>Se eliminan también todas sus visitas y escaneos, para siempre. No afecta a las copias de seguridad anteriores ni a los informes guardados.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>What the visit shows</source>
        <translation>Lo que muestra la visita</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Waist</source>
        <translation>Cintura</translation>
    </message>
    <message>
        <source>Hip</source>
        <translation>Cadera</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Open the scan</source>
        <translation>Abrir el escaneo</translation>
    </message>
    <message>
        <source>Add its scan…</source>
        <translation>Añadir su escaneo…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Informe…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Move to another patient…</source>
        <translation>Mover a otro paciente…</translation>
    </message>
    <message>
        <source>Delete the copy of the video…</source>
        <translation>Eliminar la copia del vídeo…</translation>
    </message>
    <message>
        <source>Delete the scan…</source>
        <translation>Eliminar el escaneo…</translation>
    </message>
    <message>
        <source>Delete the visit…</source>
        <translation>Eliminar la visita…</translation>
    </message>
    <message>
        <source>No visits yet.</source>
        <translation>Aún no hay visitas.</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Revisada</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Delete the library&apos;s copy of the video of {day}?</source>
        <translation>¿Eliminar de la biblioteca la copia del vídeo del {day}?</translation>
    </message>
    <message>
        <source>The scan stays.</source>
        <translation>El escaneo se conserva.</translation>
    </message>
    <message>
        <source>Delete the scan of {day}?</source>
        <translation>¿Eliminar el escaneo del {day}?</translation>
    </message>
    <message>
        <source>The rest of the visit stays.</source>
        <translation>El resto de la visita se conserva.</translation>
    </message>
    <message>
        <source>Delete the visit of {day}?</source>
        <translation>¿Eliminar la visita del {day}?</translation>
    </message>
    <message>
        <source>Its scan and tape readings go too.</source>
        <translation>Se eliminan también su escaneo y sus lecturas de cinta.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>No se puede deshacer.</translation>
    </message>
    <message>
        <source>Nothing was printed</source>
        <translation>No se ha impreso nada</translation>
    </message>
    <message>
        <source>Check that the printer is on and connected.</source>
        <translation>Compruebe que la impresora está encendida y conectada.</translation>
    </message>
    <message>
        <source>The cloud in 3D. The arrow keys turn it; plus and minus zoom.</source>
        <translation>La nube en 3D. Las flechas la giran; más y menos la acercan y la alejan.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Show the body as</source>
        <translation>Mostrar el cuerpo como</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Phone&apos;s path</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Preparing the 3D view…</source>
        <translation>Preparando la vista 3D…</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.2, which this computer or remote desktop does not offer.

The girths, slices and report do not depend on it.</source>
        <translation>La vista 3D necesita OpenGL 3.2, que este equipo o escritorio remoto no ofrece.

Los perímetros, los cortes y el informe no dependen de ella.</translation>
    </message>
    <message>
        <source>The body in 3D. Left and Right turn it; Up and Down move the level.</source>
        <translation>El cuerpo en 3D. Izquierda y Derecha lo giran; Arriba y Abajo mueven el nivel.</translation>
    </message>
    <message>
        <source>Other girths</source>
        <translation>Otros perímetros</translation>
    </message>
    <message>
        <source>Girths</source>
        <translation>Perímetros</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Sin medir</translation>
    </message>
    <message>
        <source>Waist-to-height</source>
        <translation>Cintura/talla</translation>
    </message>
    <message>
        <source>Waist-to-hip</source>
        <translation>Cintura/cadera</translation>
    </message>
    <message>
        <source>The level on the video. Up and Down move it; Left and Right walk round.</source>
        <translation>El nivel en el vídeo. Arriba y Abajo lo mueven; Izquierda y Derecha recorren la vuelta.</translation>
    </message>
    <message>
        <source>Navel</source>
        <translation>Ombligo</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Punto medio</translation>
    </message>
    <message>
        <source>Narrowest</source>
        <translation>Mínima</translation>
    </message>
    <message>
        <source>Girth by height. Up and Down move the level.</source>
        <translation>Perímetro según la altura. Arriba y Abajo mueven el nivel.</translation>
    </message>
    <message>
        <source>Girth ({unit})</source>
        <translation>Perímetro ({unit})</translation>
    </message>
    <message>
        <source>Level ({unit})</source>
        <translation>Nivel ({unit})</translation>
    </message>
    <message>
        <source>The chosen slice</source>
        <translation>El corte elegido</translation>
    </message>
    <message>
        <source>Not measured.
{reason}.</source>
        <translation>Sin medir.
{reason}.</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Espalda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Der.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izq.</translation>
    </message>
    <message>
        <source>The slice&apos;s points and their ellipse</source>
        <translation>Los puntos del corte y su elipse</translation>
    </message>
    <message>
        <source>Ellipse, {long} by {short}</source>
        <translation>Elipse, {long} por {short}</translation>
    </message>
    <message>
        <source>Tape line</source>
        <translation>Línea de la cinta</translation>
    </message>
    <message>
        <source>Only look</source>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>Pick the patient</source>
        <translation>Señalar al paciente</translation>
    </message>
    <message>
        <source>Add to the outline</source>
        <translation>Añadir al contorno</translation>
    </message>
    <message>
        <source>Cut from the outline</source>
        <translation>Quitar del contorno</translation>
    </message>
    <message>
        <source>Mark the top of the head</source>
        <translation>Marcar lo alto de la cabeza</translation>
    </message>
    <message>
        <source>Leave this frame out</source>
        <translation>Excluir este fotograma</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Empezar aquí</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Terminar aquí</translation>
    </message>
    <message>
        <source>Discard the new</source>
        <translation>Descartar lo nuevo</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Quitar todo</translation>
    </message>
    <message>
        <source>Trim the video</source>
        <translation>Recortar el vídeo</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Choose a tool, then click on the frame. Nothing changes until you apply the corrections.</source>
        <translation>Elija una herramienta y haga clic en el fotograma. Nada cambia hasta que aplique las correcciones.</translation>
    </message>
    <message>
        <source>Click the patient&apos;s trunk. The video will be measured again.</source>
        <translation>Haga clic en el tronco del paciente. El vídeo se medirá de nuevo.</translation>
    </message>
    <message>
        <source>This works on a measuring frame. A click goes to the nearest.</source>
        <translation>Solo funciona en un fotograma de medición. Un clic lleva al más cercano.</translation>
    </message>
    <message>
        <source>Click where the scalp would be, under the hair.</source>
        <translation>Haga clic donde estaría el cuero cabelludo, bajo el pelo.</translation>
    </message>
    <message>
        <source>Click the part that is wrong.</source>
        <translation>Haga clic en la parte incorrecta.</translation>
    </message>
    <message>
        <source>By keyboard: the arrows aim on the picture, and Enter clicks.</source>
        <translation>Con teclado: las flechas apuntan en la imagen e Intro hace clic.</translation>
    </message>
    <message>
        <source>Height (cm)</source>
        <translation>Talla (cm)</translation>
    </message>
    <message>
        <source>Height (feet and inches)</source>
        <translation>Talla (pies y pulgadas)</translation>
    </message>
    <message>
        <source>Weight ({unit}), optional</source>
        <translation>Peso ({unit}), opcional</translation>
    </message>
    <message>
        <source>year-month-day</source>
        <translation>año-mes-día</translation>
    </message>
    <message>
        <source>The whole guide…</source>
        <translation>Guía completa…</translation>
    </message>
    <message>
        <source>How to film</source>
        <translation>Cómo grabar</translation>
    </message>
    <message>
        <source>Print the marker sheet…</source>
        <translation>Imprimir la hoja de marcadores…</translation>
    </message>
    <message>
        <source>Print the guide…</source>
        <translation>Imprimir la guía…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar el aviso</translation>
    </message>
    <message>
        <source>Name, ID or birth date</source>
        <translation>Nombre, ID o nacimiento</translation>
    </message>
    <message>
        <source>Find a patient</source>
        <translation>Buscar un paciente</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Pacientes</translation>
    </message>
    <message>
        <source>New patient…</source>
        <translation>Nuevo paciente…</translation>
    </message>
    <message>
        <source>Patients: {count}</source>
        <translation>Pacientes: {count}</translation>
    </message>
    <message>
        <source>Drafts: {count}</source>
        <translation>Borradores: {count}</translation>
    </message>
    <message>
        <source>Preview of the report</source>
        <translation>Vista previa del informe</translation>
    </message>
    <message>
        <source>Mark as reviewed…</source>
        <translation>Marcar como revisada…</translation>
    </message>
    <message>
        <source>Make it a draft again</source>
        <translation>Devolver a borrador</translation>
    </message>
    <message>
        <source>Pictures of the body</source>
        <translation>Imágenes del cuerpo</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>Preparando la vista previa…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Copy as note</source>
        <translation>Copiar como nota</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Table (CSV)…</source>
        <translation>Tabla (CSV)…</translation>
    </message>
    <message>
        <source>FHIR bundle…</source>
        <translation>Paquete FHIR…</translation>
    </message>
    <message>
        <source>3D body (PLY)…</source>
        <translation>Cuerpo en 3D (PLY)…</translation>
    </message>
    <message>
        <source>3D body (STL)…</source>
        <translation>Cuerpo en 3D (STL)…</translation>
    </message>
    <message>
        <source>The whole scan, as a folder…</source>
        <translation>El escaneo completo, en una carpeta…</translation>
    </message>
    <message>
        <source>The result will be shown here. The clinic&apos;s window can be used meanwhile.</source>
        <translation>El resultado se mostrará aquí. Mientras tanto puede usar la ventana de la clínica.</translation>
    </message>
    <message>
        <source>Waiting for other research work</source>
        <translation>Esperando a otro trabajo de investigación</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Choose where to make the result&apos;s folder</source>
        <translation>Elija dónde crear la carpeta del resultado</translation>
    </message>
    <message>
        <source>The result is still here. Save again, to another folder or drive.</source>
        <translation>El resultado sigue aquí. Guárdelo de nuevo en otra carpeta o unidad.</translation>
    </message>
    <message>
        <source>Done in {time}.</source>
        <translation>Terminado en {time}.</translation>
    </message>
    <message>
        <source>A file could not be read or saved.</source>
        <translation>No se pudo leer o guardar un archivo.</translation>
    </message>
    <message>
        <source>Close other programs, and try again.</source>
        <translation>Cierre otros programas e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Mostrar la carpeta</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The report holds no photograph and no face.</source>
        <translation>El informe no contiene fotografías ni la cara.</translation>
    </message>
    <message>
        <source>The preview could not be made.</source>
        <translation>No se pudo generar la vista previa.</translation>
    </message>
    <message>
        <source>The note is ready to paste</source>
        <translation>La nota está lista para pegar</translation>
    </message>
    <message>
        <source>Choose where to make the scan&apos;s folder</source>
        <translation>Elija dónde crear la carpeta del escaneo</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>The measurements are still here. Save again, to another folder or drive.</source>
        <translation>Las medidas siguen aquí. Guarde de nuevo en otra carpeta o unidad.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se ha guardado nada.</translation>
    </message>
    <message>
        <source>Name or ID</source>
        <translation>Nombre o ID</translation>
    </message>
    <message>
        <source>Enter a name or ID to put on the report.</source>
        <translation>Introduzca un nombre o un ID para el informe.</translation>
    </message>
    <message>
        <source>Another patient</source>
        <translation>Otro paciente</translation>
    </message>
    <message>
        <source>Sex, optional</source>
        <translation>Sexo, opcional</translation>
    </message>
    <message>
        <source>If the patient has been here before, choose them (click, or Down and Enter):</source>
        <translation>Si el paciente ya ha venido antes, elíjalo (clic, o Abajo e Intro):</translation>
    </message>
    <message>
        <source>As it should appear on the report.</source>
        <translation>Tal como debe figurar en el informe.</translation>
    </message>
    <message>
        <source>Visits: {count}</source>
        <translation>Visitas: {count}</translation>
    </message>
    <message>
        <source>A file whose own unit agrees with the height keeps its size; any other is scaled to it.</source>
        <translation>Un archivo cuya unidad concuerda con la talla mantiene su tamaño; los demás se escalan a ella.</translation>
    </message>
    <message>
        <source>Optional. The earlier height, {height}, is used.</source>
        <translation>Opcional. Se usa la talla anterior, {height}.</translation>
    </message>
    <message>
        <source>Optional. The scan is scaled by the earlier height, {height}, so that no change is invented.</source>
        <translation>Opcional. El escaneo se escala con la talla anterior, {height}, para no crear un cambio ficticio.</translation>
    </message>
    <message>
        <source>Measured without shoes. Every girth is scaled by it.</source>
        <translation>Medida sin calzado. Todos los perímetros se escalan con ella.</translation>
    </message>
    <message>
        <source>Last time it was {height}. With a birth date, an adult&apos;s scans keep to one height.</source>
        <translation>La última vez fue {height}. Con fecha de nacimiento, los escaneos de un adulto mantienen una misma talla.</translation>
    </message>
    <message>
        <source>Close this tab</source>
        <translation>Cerrar esta pestaña</translation>
    </message>
    <message>
        <source>New scan</source>
        <translation>Nuevo escaneo</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Working out the time left…</source>
        <translation>Calculando el tiempo restante…</translation>
    </message>
    <message>
        <source>Nearly done</source>
        <translation>Casi listo</translation>
    </message>
    <message>
        <source>About {count} seconds left</source>
        <translation>Quedan unos {count} segundos</translation>
    </message>
    <message>
        <source>About {count} minutes left</source>
        <translation>Quedan unos {count} minutos</translation>
    </message>
    <message>
        <source>Downloading what is needed the first time</source>
        <translation>Descargando lo necesario la primera vez</translation>
    </message>
    <message>
        <source>Reading the video</source>
        <translation>Leyendo el vídeo</translation>
    </message>
    <message>
        <source>Outlining the patient</source>
        <translation>Trazando el contorno del paciente</translation>
    </message>
    <message>
        <source>Following the phone&apos;s path</source>
        <translation>Siguiendo el recorrido del teléfono</translation>
    </message>
    <message>
        <source>Building the body</source>
        <translation>Construyendo el cuerpo</translation>
    </message>
    <message>
        <source>Finding the waist and hip</source>
        <translation>Localizando la cintura y la cadera</translation>
    </message>
    <message>
        <source>Choose a passphrase of at least {count} characters.</source>
        <translation>Elija una contraseña de al menos {count} caracteres.</translation>
    </message>
    <message>
        <source>Save the backup outside the library&apos;s folder, best on another disk.</source>
        <translation>Guarde la copia fuera de la carpeta de la biblioteca, mejor en otro disco.</translation>
    </message>
    <message>
        <source>These records were saved by a newer body2vec. Update it; nothing has been changed.</source>
        <translation>Estos registros se guardaron con una versión más reciente de body2vec. Actualícelo; no se ha cambiado nada.</translation>
    </message>
    <message>
        <source>The library in this folder is damaged. Restore a backup into an empty folder.</source>
        <translation>La biblioteca de esta carpeta está dañada. Restaure una copia de seguridad en una carpeta vacía.</translation>
    </message>
    <message>
        <source>The folder cannot be used ({reason}). Check that it is connected and open to you.</source>
        <translation>No se puede usar la carpeta ({reason}). Compruebe que está conectada y que tiene acceso a ella.</translation>
    </message>
    <message>
        <source>The disk is full, so nothing was saved. Free some space and try again.</source>
        <translation>El disco está lleno, así que no se ha guardado nada. Libere espacio e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Another copy of body2vec is saving to this library. Try again in a moment.</source>
        <translation>Otra instancia de body2vec está guardando en esta biblioteca. Inténtelo de nuevo en un momento.</translation>
    </message>
    <message>
        <source>This record has been changed since you opened it. Open it again and repeat your change.</source>
        <translation>Este registro ha cambiado desde que lo abrió. Ábralo de nuevo y repita el cambio.</translation>
    </message>
    <message>
        <source>This record is no longer in the library.</source>
        <translation>Este registro ya no está en la biblioteca.</translation>
    </message>
    <message>
        <source>This file is not a body2vec backup, or it is damaged.</source>
        <translation>Este archivo no es una copia de seguridad de body2vec o está dañado.</translation>
    </message>
    <message>
        <source>This passphrase does not open the backup.</source>
        <translation>Esta contraseña no abre la copia de seguridad.</translation>
    </message>
    <message>
        <source>This computer is too busy or slow to open the backup. Close other programs and try again.</source>
        <translation>Este equipo está demasiado ocupado o es demasiado lento para abrir la copia. Cierre otros programas e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>This library already has patients. Restore the backup into an empty folder.</source>
        <translation>Esta biblioteca ya tiene pacientes. Restaure la copia en una carpeta vacía.</translation>
    </message>
    <message>
        <source>A birth date of {day} cannot be right.</source>
        <translation>La fecha de nacimiento {day} no puede ser correcta.</translation>
    </message>
    <message>
        <source>Another patient already has the ID {id}.</source>
        <translation>Otro paciente ya tiene el ID {id}.</translation>
    </message>
    <message>
        <source>This is not the video that the scan was measured from.</source>
        <translation>Este no es el vídeo con el que se midió el escaneo.</translation>
    </message>
    <message>
        <source>This visit already has a scan. File a repeat scan as another visit on the same day.</source>
        <translation>Esta visita ya tiene un escaneo. Archive un escaneo repetido como otra visita del mismo día.</translation>
    </message>
    <message>
        <source>This file cannot be read as a picture. Choose a PNG or JPEG logo.</source>
        <translation>Este archivo no se puede leer como imagen. Elija un logotipo PNG o JPEG.</translation>
    </message>
    <message>
        <source>The headline must be one of the waist sites.</source>
        <translation>La medida principal debe ser una de las zonas de la cintura.</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Perfil izquierdo</translation>
    </message>
    <message>
        <source>The height was changed from {first} to {now}.</source>
        <translation>La talla se cambió de {first} a {now}.</translation>
    </message>
    <message>
        <source>{site}: level moved by hand from {was} to {level} above the floor.</source>
        <translation>{site}: nivel movido a mano de {was} a {level} sobre el suelo.</translation>
    </message>
    <message>
        <source>{site}: level set by hand at {level} above the floor.</source>
        <translation>{site}: nivel fijado a mano a {level} sobre el suelo.</translation>
    </message>
    <message>
        <source>The video was trimmed to frames {first} to {last}.</source>
        <translation>El vídeo se recortó a los fotogramas {first} a {last}.</translation>
    </message>
    <message>
        <source>The patient was picked out by hand on frame {frame}.</source>
        <translation>El paciente se señaló a mano en el fotograma {frame}.</translation>
    </message>
    <message>
        <source>Frames whose outline was added to by hand: {frames}.</source>
        <translation>Fotogramas con el contorno ampliado a mano: {frames}.</translation>
    </message>
    <message>
        <source>Frames whose outline was cut from by hand: {frames}.</source>
        <translation>Fotogramas con el contorno recortado a mano: {frames}.</translation>
    </message>
    <message>
        <source>Frames left out by hand: {frames}.</source>
        <translation>Fotogramas excluidos a mano: {frames}.</translation>
    </message>
    <message>
        <source>The top of the head was marked by hand on frame {frame}.</source>
        <translation>Lo alto de la cabeza se marcó a mano en el fotograma {frame}.</translation>
    </message>
    <message>
        <source>A result of the paper&apos;s recipe is for research, and is saved only as PDF or PLY.</source>
        <translation>Un resultado del método del artículo es para investigación y solo se guarda como PDF o PLY.</translation>
    </message>
    <message>
        <source>This visit has no scan, so there is no body to save.</source>
        <translation>Esta visita no tiene escaneo, así que no hay cuerpo que guardar.</translation>
    </message>
    <message>
        <source>{whole}.{fraction}</source>
        <translation>{whole},{fraction}</translation>
    </message>
    <message>
        <source>in</source>
        <translation>pulg</translation>
    </message>
    <message>
        <source>{feet} ft {inches} in</source>
        <translation>{feet} pies {inches} pulg</translation>
    </message>
    <message>
        <source>Navel and feet bare</source>
        <translation>Ombligo y pies descubiertos</translation>
    </message>
    <message>
        <source>Underwear, or tight thin clothes with the navel bare. No shoes or socks. Hair flat or tied low.</source>
        <translation>Ropa interior, o ropa fina y ceñida con el ombligo a la vista. Sin calzado ni calcetines. Pelo aplanado o recogido bajo.</translation>
    </message>
    <message>
        <source>Still, with arms out</source>
        <translation>Quieto, con los brazos separados</translation>
    </message>
    <message>
        <source>Feet about hip-width apart on the floor itself, not on scales or a mat. Arms out at about 45°. Breathe easily and look ahead.</source>
        <translation>Pies separados al ancho de las caderas, en el suelo y no sobre báscula ni alfombrilla. Brazos a unos 45°. Respiración tranquila y mirada al frente.</translation>
    </message>
    <message>
        <source>Head to feet in the picture</source>
        <translation>De la cabeza a los pies</translation>
    </message>
    <message>
        <source>Phone upright at chest height, about 2 m away, in good light. Do not zoom.</source>
        <translation>Teléfono en vertical a la altura del pecho, a unos 2 m y con buena luz. No use el zoom.</translation>
    </message>
    <message>
        <source>One slow, full circle</source>
        <translation>Una vuelta lenta y completa</translation>
    </message>
    <message>
        <source>Walk round in 20 to 40 seconds, and a step past where you began.</source>
        <translation>Dé la vuelta en 20 a 40 segundos, y un paso más allá del punto de partida.</translation>
    </message>
    <message>
        <source>In a small room</source>
        <translation>En una sala pequeña</translation>
    </message>
    <message>
        <source>Choose the ultra-wide lens before you start, and keep about 1.2 m away.</source>
        <translation>Elija el ultra gran angular antes de empezar y manténgase a unos 1,2 m.</translation>
    </message>
    <message>
        <source>In a bare room</source>
        <translation>En una sala vacía</translation>
    </message>
    <message>
        <source>Put a few patterned things, or the printed marker sheet, on the floor near the patient.</source>
        <translation>Ponga en el suelo, cerca del paciente, algunos objetos estampados o la hoja de marcadores impresa.</translation>
    </message>
    <message>
        <source>By cable, then delete</source>
        <translation>Por cable, y después bórrelo</translation>
    </message>
    <message>
        <source>Copy the video by cable, never by a messenger or a cloud album, which keep it and may shrink it. Then delete it from the phone and its recently deleted album.</source>
        <translation>Copie el vídeo por cable, nunca por mensajería ni por un álbum en la nube, que lo conservan y pueden reducirlo. Luego bórrelo del teléfono y de su papelera.</translation>
    </message>
    <message>
        <source>On the first day</source>
        <translation>El primer día</translation>
    </message>
    <message>
        <source>Scan a willing colleague twice, and tape the navel and hip in the same stance. If the scans differ from the tape or each other by more than about 3 cm, check the filming before you scan patients.</source>
        <translation>Escanee dos veces a un colega voluntario y mida con cinta ombligo y cadera en la misma postura. Si los escaneos difieren de la cinta o entre sí más de unos 3 cm, revise la grabación antes de escanear a pacientes.</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Beyond the error?</source>
        <translation>¿Supera el error?</translation>
    </message>
    <message>
        <source>Bars are 95% intervals. A hollow mark is a visit that has not been reviewed.</source>
        <translation>Las barras son intervalos del 95 %. Una marca hueca es una visita sin revisar.</translation>
    </message>
    <message>
        <source>This scan over the last</source>
        <translation>Este escaneo sobre el anterior</translation>
    </message>
    <message>
        <source>Solid line: {later}. Dashed line: {earlier}. The outlines also differ with stance and the set of the arms.</source>
        <translation>Línea continua: {later}. Línea discontinua: {earlier}. Los contornos también varían con la postura y la posición de los brazos.</translation>
    </message>
    <message>
        <source>Yes (error {error})</source>
        <translation>Sí (error {error})</translation>
    </message>
    <message>
        <source>No (error {error})</source>
        <translation>No (error {error})</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The report&apos;s language, as a two-letter ISO 639 code.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <source>body2vec marker sheet</source>
        <translation>Hoja de marcadores de body2vec</translation>
    </message>
    <message>
        <source>Print at actual size (100%), not “fit to page”, and check the line below with a ruler.</source>
        <translation>Imprima a tamaño real (100 %), sin «ajustar a la página», y compruebe la línea con una regla.</translation>
    </message>
    <message>
        <source>Tape the sheet flat to the floor, face up, about 50 cm (20 in) in front of the patient&apos;s feet.</source>
        <translation>Pegue la hoja al suelo, plana y boca arriba, a unos 50 cm (20 pulg) delante de los pies del paciente.</translation>
    </message>
    <message>
        <source>Exactly 10 cm</source>
        <translation>Exactamente 10 cm</translation>
    </message>
    <message>
        <source>Body girths, {day}</source>
        <translation>Perímetros corporales, {day}</translation>
    </message>
    <message>
        <source>± is a 95% interval. Measured by body2vec {version}.</source>
        <translation>± es un intervalo del 95 %. Medido con body2vec {version}.</translation>
    </message>
    <message>
        <source>Not for a patient&apos;s care</source>
        <translation>No apto para la atención de pacientes</translation>
    </message>
    <message>
        <source>Body girth report</source>
        <translation>Informe de perímetros corporales</translation>
    </message>
    <message>
        <source>Research report</source>
        <translation>Informe de investigación</translation>
    </message>
    <message>
        <source>body2vec {version} · Not a certified medical device</source>
        <translation>body2vec {version} · No es un producto sanitario certificado · Traducido por un modelo de IA</translation>
    </message>
    <message>
        <source>The largest slice below mid-height</source>
        <translation>El corte mayor por debajo de la mitad de la talla</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95 %</translation>
    </message>
    <message>
        <source>Height in the cloud</source>
        <translation>Altura en la nube</translation>
    </message>
    <message>
        <source>The interval starts from the paper&apos;s own errors against tape, on 60 people, and adds the scatter of this slice&apos;s points and doubt about its level and the scale.</source>
        <translation>El intervalo parte de los errores del propio artículo frente a la cinta, en 60 personas, y añade la dispersión de los puntos de este corte y la duda sobre su nivel y la escala.</translation>
    </message>
    <message>
        <source>Girths by the paper&apos;s recipe</source>
        <translation>Perímetros según el método del artículo</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nube</translation>
    </message>
    <message>
        <source>{count} points
Ellipse {girth}</source>
        <translation>{count} puntos
Elipse {girth}</translation>
    </message>
    <message>
        <source>{placed} of {used}</source>
        <translation>{placed} de {used}</translation>
    </message>
    <message>
        <source>Frames placed</source>
        <translation>Fotogramas situados</translation>
    </message>
    <message>
        <source>Slices with an ellipse</source>
        <translation>Cortes con elipse</translation>
    </message>
    <message>
        <source>The cloud was taken from a 3D scanner&apos;s file.</source>
        <translation>La nube se tomó del archivo de un escáner 3D.</translation>
    </message>
    <message>
        <source>Structure from motion made a sparse cloud from the whole frames.</source>
        <translation>La estructura a partir del movimiento (SfM) creó una nube dispersa con los fotogramas enteros.</translation>
    </message>
    <message>
        <source>Each frame&apos;s background was turned green, and structure from motion made a sparse cloud.</source>
        <translation>El fondo de cada fotograma se pintó de verde y la estructura a partir del movimiento (SfM) creó una nube dispersa.</translation>
    </message>
    <message>
        <source>It was scaled to a height of {height} and cut into slices 1 cm thick. Each girth is the perimeter, by Ramanujan&apos;s formula, of the ellipse that fits a slice&apos;s points, after Trujillo-Jiménez et al., J. Imaging 6(9):94, 2020. No tape value was used.</source>
        <translation>Se escaló a una talla de {height} y se dividió en cortes de 1 cm de grosor. Cada perímetro es el de la elipse ajustada a los puntos de un corte, por la fórmula de Ramanujan, según Trujillo-Jiménez et al., J. Imaging 6(9):94, 2020. No se usó ningún valor de la cinta.</translation>
    </message>
    <message>
        <source>Above the floor</source>
        <translation>Sobre el suelo</translation>
    </message>
    <message>
        <source>The girth is the line that a tape would follow; ± is its 95% interval, including doubt about the level. The ellipse is for comparison.</source>
        <translation>El perímetro es la línea que seguiría una cinta métrica; ± es su intervalo del 95 %, incluida la duda sobre el nivel. La elipse sirve de comparación.</translation>
    </message>
    <message>
        <source>Girths by video scan</source>
        <translation>Perímetros por escaneo de vídeo</translation>
    </message>
    <message>
        <source>Girths from a scanner file</source>
        <translation>Perímetros de un archivo de escáner</translation>
    </message>
    <message>
        <source>The girth is the mean of the readings; ± is a 95% interval from an assumed observer error of {sd}.</source>
        <translation>El perímetro es la media de las lecturas; ± es un intervalo del 95 % con un error del observador supuesto de {sd}.</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Lecturas</translation>
    </message>
    <message>
        <source>Girths by tape</source>
        <translation>Perímetros con cinta métrica</translation>
    </message>
    <message>
        <source>ABSI</source>
        <translation>ABSI</translation>
    </message>
    <message>
        <source>BRI</source>
        <translation>BRI</translation>
    </message>
    <message>
        <source>A Body Shape Index (ABSI) and the Body Roundness Index (BRI) were derived on the waist at the iliac crest, so have no category.</source>
        <translation>El índice de forma corporal (ABSI) y el de redondez corporal (BRI) se obtuvieron con la cintura en la cresta ilíaca, por lo que no tienen categoría.</translation>
    </message>
    <message>
        <source>Ratios and indices</source>
        <translation>Cocientes e índices</translation>
    </message>
    <message>
        <source>Screening categories</source>
        <translation>Categorías de cribado</translation>
    </message>
    <message>
        <source>The waist rules use the waist at the midpoint, which they were made for.</source>
        <translation>Los criterios de cintura usan la cintura en el punto medio, para la que se definieron.</translation>
    </message>
    <message>
        <source>Borderline means that the interval includes a cut-off. These categories screen; they do not diagnose.</source>
        <translation>«En el límite» significa que el intervalo incluye un punto de corte. Estas categorías son de cribado, no de diagnóstico.</translation>
    </message>
    <message>
        <source>In the scan that level was estimated, not felt for.</source>
        <translation>En el escaneo ese nivel se estimó, no se palpó.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Criterio</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Nearest cut-offs</source>
        <translation>Puntos de corte</translation>
    </message>
    <message>
        <source>{day} (age {age})</source>
        <translation>{day} ({age} años)</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Talla</translation>
    </message>
    <message>
        <source>Height used</source>
        <translation>Talla usada</translation>
    </message>
    <message>
        <source>Height on the day</source>
        <translation>Talla de ese día</translation>
    </message>
    <message>
        <source>Body fat, as entered</source>
        <translation>Grasa corporal indicada</translation>
    </message>
    <message>
        <source>Ethnic background</source>
        <translation>Origen étnico</translation>
    </message>
    <message>
        <source>BMI</source>
        <translation>IMC</translation>
    </message>
    <message>
        <source>Where the girths were taken</source>
        <translation>Dónde se tomaron los perímetros</translation>
    </message>
    <message>
        <source>Tape line {girth}
Ellipse {ellipse}
Axes {major} by {minor}</source>
        <translation>Cinta {girth}
Elipse {ellipse}
Ejes {major} por {minor}</translation>
    </message>
    <message>
        <source>Dots: the body&apos;s surface. Solid line: the tape line. Dashed line: the fitted ellipse, with its axes. The patient&apos;s left is on the right.</source>
        <translation>Puntos: la superficie del cuerpo. Línea continua: la línea de la cinta. Línea discontinua: la elipse ajustada, con sus ejes. La izquierda del paciente queda a la derecha.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Scanner file</source>
        <translation>Archivo de escáner</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>The file&apos;s own ({unit})</source>
        <translation>La del archivo ({unit})</translation>
    </message>
    <message>
        <source>From the height</source>
        <translation>Según la talla</translation>
    </message>
    <message>
        <source>Holes closed in the trunk</source>
        <translation>Huecos cerrados en el tronco</translation>
    </message>
    <message>
        <source>Scatter of the points</source>
        <translation>Dispersión de los puntos</translation>
    </message>
    <message>
        <source>Scan quality</source>
        <translation>Calidad del escaneo</translation>
    </message>
    <message>
        <source>Circle covered</source>
        <translation>Vuelta cubierta</translation>
    </message>
    <message>
        <source>{degrees}° of 360°</source>
        <translation>{degrees}° de 360°</translation>
    </message>
    <message>
        <source>Frames measured</source>
        <translation>Fotogramas medidos</translation>
    </message>
    <message>
        <source>Sway, corrected for</source>
        <translation>Balanceo, ya corregido</translation>
    </message>
    <message>
        <source>Scatter of the outlines</source>
        <translation>Dispersión de los contornos</translation>
    </message>
    <message>
        <source>None. No level was moved by hand.</source>
        <translation>Ninguna. No se movió ningún nivel a mano.</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Correcciones</translation>
    </message>
    <message>
        <source>The body was read from a 3D scanner&apos;s file, smoothed, and its holes closed.</source>
        <translation>El cuerpo se leyó del archivo de un escáner 3D, se suavizó y se cerraron sus huecos.</translation>
    </message>
    <message>
        <source>A scanner takes the patient with the feet apart, at no set point of a breath.</source>
        <translation>Un escáner capta al paciente con los pies separados, sin un momento fijo de la respiración.</translation>
    </message>
    <message>
        <source>The patient was filmed from all round while standing, and the body was rebuilt from its outlines.</source>
        <translation>Se grabó al paciente de pie desde todos los lados y el cuerpo se reconstruyó a partir de sus contornos.</translation>
    </message>
    <message>
        <source>Those were drawn with locally trained weights ({codes}).</source>
        <translation>Esos contornos se trazaron con pesos entrenados localmente ({codes}).</translation>
    </message>
    <message>
        <source>A video scan is taken with the feet apart and averages over breathing.</source>
        <translation>Un escaneo de vídeo se toma con los pies separados y promedia la respiración.</translation>
    </message>
    <message>
        <source>Each girth is the perimeter of a slice&apos;s convex hull, and the ellipse&apos;s is by Ramanujan&apos;s formula, after Trujillo-Jiménez et al., J. Imaging 6(9):94, 2020.</source>
        <translation>Cada perímetro es el de la envolvente convexa de un corte, y el de la elipse se calcula con la fórmula de Ramanujan, según Trujillo-Jiménez et al., J. Imaging 6(9):94, 2020.</translation>
    </message>
    <message>
        <source>The WHO&apos;s tape method has the feet together at the end of a breath out. Compare a girth only with others by the same method, at the same site.</source>
        <translation>El método de la OMS con cinta se hace con los pies juntos y al final de una espiración. Compare un perímetro solo con otros del mismo método, en la misma zona.</translation>
    </message>
    <message>
        <source>Its scale is the file&apos;s own unit, which agrees with a height of {height}.</source>
        <translation>Su escala es la unidad del propio archivo, que concuerda con una talla de {height}.</translation>
    </message>
    <message>
        <source>Its scale comes from both the marker sheet on the floor and a height of {height}, which agree; the surer of the two counts for more.</source>
        <translation>Su escala procede de la hoja de marcadores del suelo y de una talla de {height}, que concuerdan; pesa más la más precisa de las dos.</translation>
    </message>
    <message>
        <source>It was scaled to a height of {height}; an error of 1% in that height is an error of 1% in every girth.</source>
        <translation>Se escaló a una talla de {height}; un error del 1 % en esa talla es un error del 1 % en todos los perímetros.</translation>
    </message>
    <message>
        <source>Measured on {day}; report made by body2vec {version}.</source>
        <translation>Medido el {day}; informe generado por body2vec {version}.</translation>
    </message>
    <message>
        <source>ID {id}</source>
        <translation>ID {id}</translation>
    </message>
    <message>
        <source>Born {day}</source>
        <translation>Nac. {day}</translation>
    </message>
    <message>
        <source>body2vec is not a certified medical device, and gives no diagnosis.</source>
        <translation>body2vec no es un producto sanitario certificado y no da ningún diagnóstico.</translation>
    </message>
    <message>
        <source>The scan&apos;s accuracy has been shown on rendered bodies only, and not yet on patients. Check with a tape any value that a decision rests on.</source>
        <translation>La exactitud del escaneo solo se ha demostrado en cuerpos generados por ordenador, aún no en pacientes. Compruebe con cinta métrica cualquier valor del que dependa una decisión.</translation>
    </message>
    <message>
        <source>For research only: this is the raw control of the paper&apos;s recipe. With no masks the cloud holds the room, so these are not the patient&apos;s girths.</source>
        <translation>Solo para investigación: este es el control en bruto del método del artículo. Sin máscaras, la nube incluye la sala, así que estos no son los perímetros del paciente.</translation>
    </message>
    <message>
        <source>For research only: this is the paper&apos;s recipe, which can be out by 10 cm or more. Do not use it for a patient&apos;s care.</source>
        <translation>Solo para investigación: este es el método del artículo, que puede errar en 10 cm o más. No lo use para atender a un paciente.</translation>
    </message>
    <message>
        <source>Draft: not reviewed</source>
        <translation>Borrador: sin revisar</translation>
    </message>
    <message>
        <source>Reviewed by {reviewer} on {day}</source>
        <translation>Revisada por {reviewer} el {day}</translation>
    </message>
    <message>
        <source>{category}; borderline at {cut_off}</source>
        <translation>{category}; en el límite de {cut_off}</translation>
    </message>
    <message>
        <source>Larger than the error of {error}</source>
        <translation>Mayor que el error de {error}</translation>
    </message>
    <message>
        <source>Within the error of {error}</source>
        <translation>Dentro del error de {error}</translation>
    </message>
    <message>
        <source>The error is that of these two scans, which is larger than usual.</source>
        <translation>El error es el de estos dos escaneos, mayor de lo habitual.</translation>
    </message>
    <message>
        <source>The error comes from this clinic&apos;s own repeat scans ({count} occasions).</source>
        <translation>El error procede de los escaneos repetidos de esta clínica ({count} ocasiones).</translation>
    </message>
    <message>
        <source>The tape&apos;s error is assumed: {sd} a reading, which the ANSUR survey allows its observers.</source>
        <translation>El error de la cinta es supuesto: {sd} por lectura, el que el estudio ANSUR admite a sus observadores.</translation>
    </message>
    <message>
        <source>The scan&apos;s error is assumed to be a tape&apos;s ({sd} a reading) until this clinic has scanned a patient twice in a day, by this method, on {needed} occasions.</source>
        <translation>Se supone que el error del escaneo es el de una cinta ({sd} por lectura) hasta que esta clínica haya escaneado a un paciente dos veces en un día, con este método, en {needed} ocasiones.</translation>
    </message>
    <message>
        <source>Scans are compared at the first scan&apos;s levels, since the navel moves with weight, and an adult&apos;s keep to one height. So a girth can differ a little from that day&apos;s own.</source>
        <translation>Los escaneos se comparan en los niveles del primero, porque el ombligo se desplaza con el peso, y los de un adulto mantienen una misma talla. Un perímetro comparado así puede diferir un poco del propio de ese día.</translation>
    </message>
    <message>
        <source>The two scans are scaled by different heights ({earlier}, then {later}), which changes every girth.</source>
        <translation>Los dos escaneos están escalados con tallas distintas ({earlier} y después {later}), lo que cambia todos los perímetros.</translation>
    </message>
    <message>
        <source>One scan keeps its file&apos;s unit and the other is scaled by the height, which changes every girth.</source>
        <translation>Un escaneo mantiene la unidad de su archivo y el otro está escalado con la talla, lo que cambia todos los perímetros.</translation>
    </message>
    <message>
        <source>A reason not to interpret is recorded on {day}.</source>
        <translation>El {day} consta un motivo para no interpretar.</translation>
    </message>
    <message>
        <source>The visit of {day} is a draft.</source>
        <translation>La visita del {day} es un borrador.</translation>
    </message>
    <message>
        <source>Since {day}: {then} to {now}, {amount}. {verdict}.</source>
        <translation>Desde el {day}: de {then} a {now}, {amount}. {verdict}.</translation>
    </message>
    <message>
        <source>Waist at the navel</source>
        <translation>Cintura en el ombligo</translation>
    </message>
    <message>
        <source>Waist at the midpoint</source>
        <translation>Cintura, punto medio</translation>
    </message>
    <message>
        <source>Waist at its narrowest</source>
        <translation>Cintura mínima</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Tórax</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>Cuello</translation>
    </message>
    <message>
        <source>Left thigh</source>
        <translation>Muslo izquierdo</translation>
    </message>
    <message>
        <source>Right thigh</source>
        <translation>Muslo derecho</translation>
    </message>
    <message>
        <source>Left calf</source>
        <translation>Pantorrilla izquierda</translation>
    </message>
    <message>
        <source>Right calf</source>
        <translation>Pantorrilla derecha</translation>
    </message>
    <message>
        <source>Left upper arm</source>
        <translation>Brazo izquierdo</translation>
    </message>
    <message>
        <source>Right upper arm</source>
        <translation>Brazo derecho</translation>
    </message>
    <message>
        <source>Seen in the video</source>
        <translation>Visto en el vídeo</translation>
    </message>
    <message>
        <source>From the body&apos;s shape</source>
        <translation>Según la forma del cuerpo</translation>
    </message>
    <message>
        <source>Estimated from proportions</source>
        <translation>Estimado por proporciones</translation>
    </message>
    <message>
        <source>Set by hand</source>
        <translation>Fijado a mano</translation>
    </message>
    <message>
        <source>No natural waist</source>
        <translation>Sin cintura natural</translation>
    </message>
    <message>
        <source>An arm was in the way</source>
        <translation>Un brazo lo tapaba</translation>
    </message>
    <message>
        <source>Not seen well enough</source>
        <translation>No se vio lo bastante bien</translation>
    </message>
    <message>
        <source>The belly hangs to this level and is included</source>
        <translation>Incluye el abdomen, que llega a este nivel</translation>
    </message>
    <message>
        <source>Big hair makes this less sure; mark the top of the head</source>
        <translation>Menos seguro por el pelo; marque lo alto de la cabeza</translation>
    </message>
    <message>
        <source>Less sure: the girth changes fast with height here</source>
        <translation>Menos seguro: el perímetro cambia mucho con la altura</translation>
    </message>
    <message>
        <source>Female</source>
        <translation>Mujer</translation>
    </message>
    <message>
        <source>Male</source>
        <translation>Hombre</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Video scan</source>
        <translation>Escaneo de vídeo</translation>
    </message>
    <message>
        <source>Tape</source>
        <translation>Cinta</translation>
    </message>
    <message>
        <source>The default method</source>
        <translation>El método predeterminado</translation>
    </message>
    <message>
        <source>The paper&apos;s raw control, with no masks</source>
        <translation>Control en bruto, sin máscaras</translation>
    </message>
    <message>
        <source>European</source>
        <translation>Europeo</translation>
    </message>
    <message>
        <source>South Asian</source>
        <translation>Del sur de Asia</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chino</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Other Asian</source>
        <translation>Otro asiático</translation>
    </message>
    <message>
        <source>Middle Eastern</source>
        <translation>De Oriente Medio</translation>
    </message>
    <message>
        <source>Black African</source>
        <translation>Negro africano</translation>
    </message>
    <message>
        <source>African-Caribbean</source>
        <translation>Afrocaribeño</translation>
    </message>
    <message>
        <source>South or Central American</source>
        <translation>De Sudamérica o Centroamérica</translation>
    </message>
    <message>
        <source>Other or mixed</source>
        <translation>Otro o mixto</translation>
    </message>
    <message>
        <source>Pregnancy</source>
        <translation>Embarazo</translation>
    </message>
    <message>
        <source>Ascites</source>
        <translation>Ascitis</translation>
    </message>
    <message>
        <source>Large hernia</source>
        <translation>Hernia grande</translation>
    </message>
    <message>
        <source>Stoma</source>
        <translation>Estoma</translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation>Otro motivo</translation>
    </message>
    <message>
        <source>WHO waist</source>
        <translation>Cintura (OMS)</translation>
    </message>
    <message>
        <source>WHO waist-to-hip</source>
        <translation>Cintura/cadera (OMS)</translation>
    </message>
    <message>
        <source>IDF waist</source>
        <translation>Cintura (IDF)</translation>
    </message>
    <message>
        <source>NICE waist-to-height</source>
        <translation>Cintura/talla (NICE)</translation>
    </message>
    <message>
        <source>WHO BMI</source>
        <translation>IMC (OMS)</translation>
    </message>
    <message>
        <source>NICE BMI</source>
        <translation>IMC (NICE)</translation>
    </message>
    <message>
        <source>Risk not increased</source>
        <translation>Riesgo no aumentado</translation>
    </message>
    <message>
        <source>Increased risk</source>
        <translation>Riesgo aumentado</translation>
    </message>
    <message>
        <source>Substantially increased risk</source>
        <translation>Riesgo muy aumentado</translation>
    </message>
    <message>
        <source>Below the cut-off</source>
        <translation>Por debajo del punto de corte</translation>
    </message>
    <message>
        <source>At or above the cut-off</source>
        <translation>En el punto de corte o por encima</translation>
    </message>
    <message>
        <source>Below the healthy range</source>
        <translation>Por debajo del rango saludable</translation>
    </message>
    <message>
        <source>Healthy range</source>
        <translation>Rango saludable</translation>
    </message>
    <message>
        <source>High risk</source>
        <translation>Riesgo alto</translation>
    </message>
    <message>
        <source>Underweight range</source>
        <translation>Rango de bajo peso</translation>
    </message>
    <message>
        <source>Healthy weight range</source>
        <translation>Rango de peso saludable</translation>
    </message>
    <message>
        <source>Overweight range</source>
        <translation>Rango de sobrepeso</translation>
    </message>
    <message>
        <source>Obesity range, class 1</source>
        <translation>Rango de obesidad, grado 1</translation>
    </message>
    <message>
        <source>Obesity range, class 2</source>
        <translation>Rango de obesidad, grado 2</translation>
    </message>
    <message>
        <source>Obesity range, class 3</source>
        <translation>Rango de obesidad, grado 3</translation>
    </message>
    <message>
        <source>No category: a reason not to interpret is recorded</source>
        <translation>Sin categoría: consta un motivo para no interpretar</translation>
    </message>
    <message>
        <source>No category: the birth date is not recorded</source>
        <translation>Sin categoría: no consta la fecha de nacimiento</translation>
    </message>
    <message>
        <source>No category: the cut-offs are for adults</source>
        <translation>Sin categoría: los puntos de corte son para adultos</translation>
    </message>
    <message>
        <source>No category: sex is not recorded</source>
        <translation>Sin categoría: no consta el sexo</translation>
    </message>
    <message>
        <source>No category: ethnic background is not recorded</source>
        <translation>Sin categoría: no consta el origen étnico</translation>
    </message>
    <message>
        <source>No category: no agreed cut-off for this background</source>
        <translation>Sin categoría: no hay punto de corte acordado para este origen</translation>
    </message>
    <message>
        <source>No category: needs the waist at the midpoint</source>
        <translation>Sin categoría: falta la cintura en el punto medio</translation>
    </message>
    <message>
        <source>No category: needs the hip</source>
        <translation>Sin categoría: falta la cadera</translation>
    </message>
    <message>
        <source>No category: needs height and weight</source>
        <translation>Sin categoría: hacen falta la talla y el peso</translation>
    </message>
    <message>
        <source>No category: the rule is for a BMI under 35</source>
        <translation>Sin categoría: el criterio es para un IMC menor de 35</translation>
    </message>
    <message>
        <source>There are no weights at {path}: no file has that name.</source>
        <translation>No hay pesos en {path}: ningún archivo tiene ese nombre.</translation>
    </message>
    <message>
        <source>{name} is not a file of weights that body2vec trained, or it is damaged.</source>
        <translation>{name} no es un archivo de pesos entrenados por body2vec o está dañado.</translation>
    </message>
    <message>
        <source>{name} was trained for another version of body2vec. Train again.</source>
        <translation>{name} se entrenó para otra versión de body2vec. Entrene de nuevo.</translation>
    </message>
    <message>
        <source>Measure by the &amp;paper&apos;s recipe…</source>
        <translation>Medir con el método del &amp;artículo…</translation>
    </message>
    <message>
        <source>The paper&apos;s recipe</source>
        <translation>Método del artículo</translation>
    </message>
    <message>
        <source>Compare with a &amp;scanner&apos;s mesh…</source>
        <translation>Comparar con la malla de un &amp;escáner…</translation>
    </message>
    <message>
        <source>Scanner</source>
        <translation>Escáner</translation>
    </message>
    <message>
        <source>Agreement with tape, from the &amp;library…</source>
        <translation>Concordancia con la cinta, desde la &amp;biblioteca…</translation>
    </message>
    <message>
        <source>Library study</source>
        <translation>Estudio: biblioteca</translation>
    </message>
    <message>
        <source>Agreement with tape, from a &amp;table…</source>
        <translation>Concordancia con la cinta, desde una &amp;tabla…</translation>
    </message>
    <message>
        <source>Table study</source>
        <translation>Estudio: tabla</translation>
    </message>
    <message>
        <source>Save &amp;frames to draw masks on…</source>
        <translation>Guardar &amp;fotogramas para dibujar máscaras…</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>&amp;Judge masks…</source>
        <translation>E&amp;valuar máscaras…</translation>
    </message>
    <message>
        <source>Judge masks</source>
        <translation>Evaluar máscaras</translation>
    </message>
    <message>
        <source>Compare two &amp;maskers…</source>
        <translation>Comparar dos &amp;segmentadores…</translation>
    </message>
    <message>
        <source>Two maskers</source>
        <translation>Segmentadores</translation>
    </message>
    <message>
        <source>Train &amp;BRemNet…</source>
        <translation>E&amp;ntrenar BRemNet…</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Choose BRemNet&apos;s &amp;weights…</source>
        <translation>Elegir los &amp;pesos de BRemNet…</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>The body&apos;s file</source>
        <translation>Archivo del cuerpo</translation>
    </message>
    <message>
        <source>A saved scan, a mesh or a point cloud.</source>
        <translation>Un escaneo guardado, una malla o una nube de puntos.</translation>
    </message>
    <message>
        <source>A file with no real unit is scaled to it.</source>
        <translation>Un archivo sin unidad real se escala a ella.</translation>
    </message>
    <message>
        <source>The scanner&apos;s mesh</source>
        <translation>Malla del escáner</translation>
    </message>
    <message>
        <source>PLY, OBJ, STL or GLB, of the same person in the same pose.</source>
        <translation>PLY, OBJ, STL o GLB, de la misma persona en la misma postura.</translation>
    </message>
    <message>
        <source>Compare with a scanner</source>
        <translation>Comparar con un escáner</translation>
    </message>
    <message>
        <source>Lays a body over a 3D scanner&apos;s mesh, and measures from each of its points to the nearest triangle.</source>
        <translation>Superpone un cuerpo a la malla de un escáner 3D y mide desde cada uno de sus puntos hasta el triángulo más cercano.</translation>
    </message>
    <message>
        <source>The body</source>
        <translation>El cuerpo</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Choose a body and a mesh. The distance between them will be shown here, in colour.</source>
        <translation>Elija un cuerpo y una malla. La distancia entre ambos se mostrará aquí, en color.</translation>
    </message>
    <message>
        <source>{body} against {mesh}</source>
        <translation>{body} frente a {mesh}</translation>
    </message>
    <message>
        <source>Range of the colours</source>
        <translation>Intervalo de los colores</translation>
    </message>
    <message>
        <source>Save the figures…</source>
        <translation>Guardar las cifras…</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>Guardar la imagen…</translation>
    </message>
    <message>
        <source>Colours, cm</source>
        <translation>Colores, cm</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>De un archivo</translation>
    </message>
    <message>
        <source>Open scan: {name}</source>
        <translation>Escaneo abierto: {name}</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Points: {count}</source>
        <translation>Puntos: {count}</translation>
    </message>
    <message>
        <source>Mean distance</source>
        <translation>Distancia media</translation>
    </message>
    <message>
        <source>With its sign, {length}</source>
        <translation>Con signo, {length}</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Desviación estándar</translation>
    </message>
    <message>
        <source>Median distance</source>
        <translation>Distancia mediana</translation>
    </message>
    <message>
        <source>Half the points are nearer</source>
        <translation>La mitad queda más cerca</translation>
    </message>
    <message>
        <source>Blue is {range} cm inside the mesh, and red as far outside.</source>
        <translation>El azul está {range} cm dentro de la malla, y el rojo, otro tanto fuera.</translation>
    </message>
    <message>
        <source>cm outside the mesh</source>
        <translation>cm fuera de la malla</translation>
    </message>
    <message>
        <source>cm inside it</source>
        <translation>cm dentro de ella</translation>
    </message>
    <message>
        <source>Waiting until the clinic&apos;s scans are measured</source>
        <translation>Esperando a que se midan los escaneos de la clínica</translation>
    </message>
    <message>
        <source>Videos or folders of photos</source>
        <translation>Vídeos o carpetas de fotos</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Vídeos</translation>
    </message>
    <message>
        <source>Add videos…</source>
        <translation>Añadir vídeos…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Añadir carpeta…</translation>
    </message>
    <message>
        <source>Add a video to the list first.</source>
        <translation>Añada antes un vídeo a la lista.</translation>
    </message>
    <message>
        <source>A folder of photos</source>
        <translation>Una carpeta de fotos</translation>
    </message>
    <message>
        <source>PNGs or a VGG Image Annotator file. Left empty, the folder NAME.masks beside each video is used.</source>
        <translation>Archivos PNG o uno de VGG Image Annotator. Si se deja vacío, se usa la carpeta NOMBRE.masks junto a cada vídeo.</translation>
    </message>
    <message>
        <source>True masks</source>
        <translation>Máscaras reales</translation>
    </message>
    <message>
        <source>Enter a whole number, {least} or more.</source>
        <translation>Escriba un número entero, {least} o más.</translation>
    </message>
    <message>
        <source>Trained weights</source>
        <translation>Pesos entrenados</translation>
    </message>
    <message>
        <source>Mask R-CNN&apos;s weights</source>
        <translation>Pesos de Mask R-CNN</translation>
    </message>
    <message>
        <source>The masks&apos; folder</source>
        <translation>Carpeta de las máscaras</translation>
    </message>
    <message>
        <source>BRemNet, as it measures now</source>
        <translation>BRemNet, tal como mide ahora</translation>
    </message>
    <message>
        <source>BRemNet, stock</source>
        <translation>BRemNet, original</translation>
    </message>
    <message>
        <source>BRemNet, light</source>
        <translation>BRemNet, ligero</translation>
    </message>
    <message>
        <source>BRemNet, with weights from a file</source>
        <translation>BRemNet, con pesos de un archivo</translation>
    </message>
    <message>
        <source>Mask R-CNN (downloads 170 MB)</source>
        <translation>Mask R-CNN (descarga 170 MB)</translation>
    </message>
    <message>
        <source>Mask R-CNN, from a file</source>
        <translation>Mask R-CNN, de un archivo</translation>
    </message>
    <message>
        <source>PNG masks from another program</source>
        <translation>Máscaras PNG de otro programa</translation>
    </message>
    <message>
        <source>Input {input}, frame {frame}</source>
        <translation>Entrada {input}, fotograma {frame}</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Where the masks go wrong</source>
        <translation>Dónde fallan las máscaras</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Previous picture</source>
        <translation>Imagen anterior</translation>
    </message>
    <message>
        <source>Next picture</source>
        <translation>Imagen siguiente</translation>
    </message>
    <message>
        <source>Close up</source>
        <translation>De cerca</translation>
    </message>
    <message>
        <source>Frames from each</source>
        <translation>Fotogramas de cada uno</translation>
    </message>
    <message>
        <source>The frames show the patient, so keep them as safe as the video.</source>
        <translation>Los fotogramas muestran al paciente: protéjalos igual que el vídeo.</translation>
    </message>
    <message>
        <source>Folder for the frames</source>
        <translation>Carpeta de los fotogramas</translation>
    </message>
    <message>
        <source>Frames to draw on</source>
        <translation>Fotogramas para dibujar</translation>
    </message>
    <message>
        <source>Saves frames, evenly spread, on which to draw the true masks that judging and training need.</source>
        <translation>Guarda fotogramas, repartidos por igual, sobre los que dibujar las máscaras reales que hacen falta para evaluar y entrenar.</translation>
    </message>
    <message>
        <source>Save the frames</source>
        <translation>Guardar los fotogramas</translation>
    </message>
    <message>
        <source>Add the videos, and choose a folder for their frames.</source>
        <translation>Añada los vídeos y elija una carpeta para sus fotogramas.</translation>
    </message>
    <message>
        <source>1. Open the frames in VGG Image Annotator, or in any program that paints.</source>
        <translation>1. Abra los fotogramas en VGG Image Annotator o en cualquier programa de dibujo.</translation>
    </message>
    <message>
        <source>2. Draw round the whole person. A painted mask is white on black, and has its frame&apos;s name and size.</source>
        <translation>2. Rodee a la persona entera. Una máscara pintada es blanca sobre negro y tiene el nombre y el tamaño de su fotograma.</translation>
    </message>
    <message>
        <source>3. Give the saved project, or the folder of painted masks, as the true masks.</source>
        <translation>3. Indique el proyecto guardado, o la carpeta de máscaras pintadas, como máscaras reales.</translation>
    </message>
    <message>
        <source>Frames saved: {count}</source>
        <translation>Fotogramas guardados: {count}</translation>
    </message>
    <message>
        <source>Masker</source>
        <translation>Segmentador</translation>
    </message>
    <message>
        <source>Beside it, optional</source>
        <translation>A su lado, opcional</translation>
    </message>
    <message>
        <source>Scores maskers on every frame that has a true mask, as in the paper&apos;s Table 1.</source>
        <translation>Puntúa los segmentadores en cada fotograma que tiene una máscara real, como en la tabla 1 del artículo.</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Evaluar</translation>
    </message>
    <message>
        <source>The scores, and a picture of each frame&apos;s errors, will be shown here.</source>
        <translation>Aquí se mostrarán las puntuaciones y una imagen de los errores de cada fotograma.</translation>
    </message>
    <message>
        <source>Save the result…</source>
        <translation>Guardar el resultado…</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Frente a</translation>
    </message>
    <message>
        <source>Compare two maskers</source>
        <translation>Comparar dos segmentadores</translation>
    </message>
    <message>
        <source>Finds where they differ most, as in the paper&apos;s Tables 2 and 3. True masks are optional.</source>
        <translation>Busca dónde difieren más, como en las tablas 2 y 3 del artículo. Las máscaras reales son opcionales.</translation>
    </message>
    <message>
        <source>The tables, and a picture of the frame where they differ most, will be shown here.</source>
        <translation>Aquí se mostrarán las tablas y una imagen del fotograma en el que más difieren.</translation>
    </message>
    <message>
        <source>Input {input}, where they differ most</source>
        <translation>Entrada {input}, donde más difieren</translation>
    </message>
    <message>
        <source>Or a folder of photos, or a scanner&apos;s file.</source>
        <translation>O una carpeta de fotos, o el archivo de un escáner.</translation>
    </message>
    <message>
        <source>The video</source>
        <translation>El vídeo</translation>
    </message>
    <message>
        <source>The cloud is scaled to it.</source>
        <translation>La nube se escala a ella.</translation>
    </message>
    <message>
        <source>Ellipses on 1 cm slices of a sparse cloud, as published in 2020. It takes minutes.</source>
        <translation>Elipses en cortes de 1 cm de una nube dispersa, como se publicó en 2020. Tarda minutos.</translation>
    </message>
    <message>
        <source>The sparse cloud and its ellipses will be shown here. Nothing is filed in the library.</source>
        <translation>Aquí se mostrarán la nube dispersa y sus elipses. No se archiva nada en la biblioteca.</translation>
    </message>
    <message>
        <source>Every slice&apos;s ellipse</source>
        <translation>Elipse de cada corte</translation>
    </message>
    <message>
        <source>Frames placed: {placed} of {used}</source>
        <translation>Fotogramas situados: {placed} de {used}</translation>
    </message>
    <message>
        <source>{height} above the floor</source>
        <translation>A {height} del suelo</translation>
    </message>
    <message>
        <source>Too few points for an ellipse.</source>
        <translation>Muy pocos puntos para una elipse.</translation>
    </message>
    <message>
        <source>A research result, not a clinical measurement: these girths can be far off. It is not filed.</source>
        <translation>Es un resultado de investigación, no una medición clínica: estos perímetros pueden errar mucho. No se archiva.</translation>
    </message>
    <message>
        <source>Working out the statistics</source>
        <translation>Calculando las estadísticas</translation>
    </message>
    <message>
        <source>Who counts</source>
        <translation>Quién cuenta</translation>
    </message>
    <message>
        <source>Each patient once, by their first day with both a scan and a tape reading. Enter the readings in the visit, under Patients.</source>
        <translation>Cada paciente una vez, por su primer día con un escaneo y una lectura de cinta. Escriba las lecturas en la visita, en Pacientes.</translation>
    </message>
    <message>
        <source>Automatic and corrected</source>
        <translation>Automáticos y corregidos</translation>
    </message>
    <message>
        <source>They are reported apart, since whoever corrected a scan could have known the tape&apos;s value.</source>
        <translation>Se presentan por separado, porque quien corrigió un escaneo podía conocer el valor de la cinta.</translation>
    </message>
    <message>
        <source>No names</source>
        <translation>Sin nombres</translation>
    </message>
    <message>
        <source>People are numbered. The report holds no name, ID, date of birth or picture.</source>
        <translation>Las personas van numeradas. El informe no contiene nombres, identificadores, fechas de nacimiento ni imágenes.</translation>
    </message>
    <message>
        <source>Agreement with tape</source>
        <translation>Concordancia con la cinta</translation>
    </message>
    <message>
        <source>How well the scans in this library agree with the tape readings that were taken beside them.</source>
        <translation>Cuánto concuerdan los escaneos de esta biblioteca con las lecturas de cinta tomadas junto a ellos.</translation>
    </message>
    <message>
        <source>Make the report</source>
        <translation>Crear el informe</translation>
    </message>
    <message>
        <source>The report will be shown here. It is in English, and nothing in the library is changed.</source>
        <translation>El informe se mostrará aquí. Está en inglés y no cambia nada de la biblioteca.</translation>
    </message>
    <message>
        <source>Save the PDF and tables…</source>
        <translation>Guardar el PDF y las tablas…</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La tabla</translation>
    </message>
    <message>
        <source>A row for each take, saved as CSV UTF-8. The simplest:</source>
        <translation>Una fila por toma, guardada como CSV UTF-8. La más sencilla:</translation>
    </message>
    <message>
        <source>To resume a study, give the same folder again. Its report is then replaced.</source>
        <translation>Para reanudar un estudio, indique de nuevo la misma carpeta. Su informe se sustituye.</translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation>Carpeta de resultados</translation>
    </message>
    <message>
        <source>Keep each body, as a PLY file</source>
        <translation>Conservar cada cuerpo, como archivo PLY</translation>
    </message>
    <message>
        <source>A study from a table</source>
        <translation>Estudio desde una tabla</translation>
    </message>
    <message>
        <source>Measures every file that a table names, and reports the agreement with its tape readings.</source>
        <translation>Mide cada archivo que nombra una tabla e informa de la concordancia con sus lecturas de cinta.</translation>
    </message>
    <message>
        <source>Run the study</source>
        <translation>Hacer el estudio</translation>
    </message>
    <message>
        <source>The report will be shown here. It is in English, and nothing is filed in the library.</source>
        <translation>El informe se mostrará aquí. Está en inglés y no se archiva nada en la biblioteca.</translation>
    </message>
    <message>
        <source>No file could be measured.</source>
        <translation>No se pudo medir ningún archivo.</translation>
    </message>
    <message>
        <source>Mend the causes below, and run the study again.</source>
        <translation>Corrija las causas de abajo y repita el estudio.</translation>
    </message>
    <message>
        <source>Saved: {path}</source>
        <translation>Guardado: {path}</translation>
    </message>
    <message>
        <source>People: {people} · Takes measured: {measured} of {takes}</source>
        <translation>Personas: {people} · Tomas medidas: {measured} de {takes}</translation>
    </message>
    <message>
        <source>Line {line}: {problem}</source>
        <translation>Línea {line}: {problem}</translation>
    </message>
    <message>
        <source>Columns not used: {names}</source>
        <translation>Columnas no usadas: {names}</translation>
    </message>
    <message>
        <source>What gave no result</source>
        <translation>Lo que no dio resultado</translation>
    </message>
    <message>
        <source>Reading the library</source>
        <translation>Leyendo la biblioteca</translation>
    </message>
    <message>
        <source>No patient in the library has a scan and a tape reading from the same day.</source>
        <translation>Ningún paciente de la biblioteca tiene un escaneo y una lectura de cinta del mismo día.</translation>
    </message>
    <message>
        <source>Measuring file {number} of {total}</source>
        <translation>Midiendo el archivo {number} de {total}</translation>
    </message>
    <message>
        <source>The results would replace the table. Choose another folder for them.</source>
        <translation>Los resultados sustituirían a la tabla. Elija otra carpeta para ellos.</translation>
    </message>
    <message>
        <source>Steps of training</source>
        <translation>Pasos de entrenamiento</translation>
    </message>
    <message>
        <source>Train BRemNet</source>
        <translation>Entrenar BRemNet</translation>
    </message>
    <message>
        <source>Fine-tunes its pixel classifier on true masks, and scores it on frames held out. It takes minutes.</source>
        <translation>Ajusta su clasificador de píxeles con máscaras reales y lo puntúa en fotogramas reservados. Tarda minutos.</translation>
    </message>
    <message>
        <source>Train…</source>
        <translation>Entrenar…</translation>
    </message>
    <message>
        <source>The held-out scores will be shown here. Nothing measures with new weights until you choose them.</source>
        <translation>Aquí se mostrarán las puntuaciones en los fotogramas reservados. Nada se mide con pesos nuevos hasta que usted los elija.</translation>
    </message>
    <message>
        <source>Save the weights</source>
        <translation>Guardar los pesos</translation>
    </message>
    <message>
        <source>Use these weights…</source>
        <translation>Usar estos pesos…</translation>
    </message>
    <message>
        <source>Every video is now measured with these weights.</source>
        <translation>Ahora todos los vídeos se miden con estos pesos.</translation>
    </message>
    <message>
        <source>A file that training saved.</source>
        <translation>Un archivo guardado por el entrenamiento.</translation>
    </message>
    <message>
        <source>BRemNet&apos;s weights</source>
        <translation>Pesos de BRemNet</translation>
    </message>
    <message>
        <source>They draw the outlines from which every girth of a video is measured. Saved scans do not change.</source>
        <translation>Trazan los contornos con los que se mide cada perímetro de un vídeo. Los escaneos guardados no cambian.</translation>
    </message>
    <message>
        <source>Go back to the stock weights</source>
        <translation>Volver a los pesos originales</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>The weights were not changed.</source>
        <translation>Los pesos no se cambiaron.</translation>
    </message>
    <message>
        <source>Every girth from a video will depend on them, the clinic&apos;s too. Check them against tape first.</source>
        <translation>Todos los perímetros de un vídeo dependerán de ellos, también los de la clínica. Compruébelos antes con la cinta.</translation>
    </message>
    <message>
        <source>Measure with these weights from now on?</source>
        <translation>¿Medir con estos pesos a partir de ahora?</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>Usarlos</translation>
    </message>
    <message>
        <source>Keep the present ones</source>
        <translation>Mantener los actuales</translation>
    </message>
    <message>
        <source>Stop the research work?</source>
        <translation>¿Detener el trabajo de investigación?</translation>
    </message>
    <message>
        <source>It is not finished.</source>
        <translation>No ha terminado.</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Seguir trabajando</translation>
    </message>
    <message>
        <source>Discard this result?</source>
        <translation>¿Descartar este resultado?</translation>
    </message>
    <message>
        <source>It has not been saved.</source>
        <translation>No se ha guardado.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservarlo</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>For research only</source>
        <translation>Solo para investigación</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation>Elija un archivo.</translation>
    </message>
    <message>
        <source>Choose a folder.</source>
        <translation>Elija una carpeta.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Ese archivo o carpeta no existe.</translation>
    </message>
    <message>
        <source>Saved masks</source>
        <translation>Máscaras guardadas</translation>
    </message>
    <message>
        <source>Scoring the held-out frames</source>
        <translation>Puntuando los fotogramas reservados</translation>
    </message>
    <message>
        <source>Give a copy of torchvision&apos;s {name}.</source>
        <translation>Indique una copia de {name}, de torchvision.</translation>
    </message>
    <message>
        <source>{name} holds no Mask R-CNN weights ({reason}).</source>
        <translation>{name} no contiene pesos de Mask R-CNN ({reason}).</translation>
    </message>
    <message>
        <source>The scanner&apos;s file is a point cloud. The reference must be a mesh, with triangles.</source>
        <translation>El archivo del escáner es una nube de puntos. La referencia debe ser una malla, con triángulos.</translation>
    </message>
    <message>
        <source>Standing the scanner&apos;s mesh up</source>
        <translation>Poniendo de pie la malla del escáner</translation>
    </message>
    <message>
        <source>Standing the body up</source>
        <translation>Poniendo de pie el cuerpo</translation>
    </message>
    <message>
        <source>Laying one over the other</source>
        <translation>Superponiendo ambos</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Only {masker}</source>
        <translation>Solo {masker}</translation>
    </message>
    <message>
        <source>The true mask of {name} is empty. Draw the person, or remove it.</source>
        <translation>La máscara real de {name} está vacía. Dibuje a la persona o quítela.</translation>
    </message>
    <message>
        <source>{path} holds no PNG mask and no drawn region.</source>
        <translation>{path} no contiene ninguna máscara PNG ni ninguna región dibujada.</translation>
    </message>
    <message>
        <source>{one} and {other} are masks of one frame.</source>
        <translation>{one} y {other} son máscaras del mismo fotograma.</translation>
    </message>
    <message>
        <source>No mask in {path} matches a frame of {source}.</source>
        <translation>Ninguna máscara de {path} corresponde a un fotograma de {source}.</translation>
    </message>
    <message>
        <source>{name} is not of {source}, whose frames run from 0 to {last}.</source>
        <translation>{name} no es de {source}, cuyos fotogramas van del 0 al {last}.</translation>
    </message>
    <message>
        <source>{name} could belong to more than one frame. Rename them.</source>
        <translation>{name} podría pertenecer a más de un fotograma. Cámbieles el nombre.</translation>
    </message>
    <message>
        <source>Give the true masks of {source}: PNGs, or a VIA project.</source>
        <translation>Indique las máscaras reales de {source}: archivos PNG o un proyecto de VIA.</translation>
    </message>
    <message>
        <source>The same masker is given twice.</source>
        <translation>El mismo segmentador se ha indicado dos veces.</translation>
    </message>
    <message>
        <source>{path} holds no mask of {name}.</source>
        <translation>{path} no contiene ninguna máscara de {name}.</translation>
    </message>
    <message>
        <source>Photos can be drawn on as they are. Give videos.</source>
        <translation>Sobre las fotos se puede dibujar tal como están. Indique vídeos.</translation>
    </message>
    <message>
        <source>Two videos have the same name, so their frames would too. Rename one.</source>
        <translation>Dos vídeos tienen el mismo nombre, y sus fotogramas también lo tendrían. Cambie el nombre de uno.</translation>
    </message>
    <message>
        <source>{path} is there already, and is another picture. Choose another folder.</source>
        <translation>{path} ya existe y es otra imagen. Elija otra carpeta.</translation>
    </message>
    <message>
        <source>True positive</source>
        <translation>Verdadero positivo</translation>
    </message>
    <message>
        <source>False positive</source>
        <translation>Falso positivo</translation>
    </message>
    <message>
        <source>False negative</source>
        <translation>Falso negativo</translation>
    </message>
    <message>
        <source>The outline of {name} runs off its frame, which is {size}.</source>
        <translation>El contorno de {name} se sale de su fotograma, que mide {size}.</translation>
    </message>
    <message>
        <source>The mask of {name} is {own}, but its frame is {size}.</source>
        <translation>La máscara de {name} mide {own}, pero su fotograma mide {size}.</translation>
    </message>
    <message>
        <source>There are no masks at {path}: nothing has that name.</source>
        <translation>No hay máscaras en {path}: nada tiene ese nombre.</translation>
    </message>
    <message>
        <source>The mask {name} is damaged, or is not a PNG.</source>
        <translation>La máscara {name} está dañada o no es un PNG.</translation>
    </message>
    <message>
        <source>{name} is not a mask of a white person on black.</source>
        <translation>{name} no es una máscara de una persona en blanco sobre negro.</translation>
    </message>
    <message>
        <source>Hamming loss</source>
        <translation>Pérdida de Hamming</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>Tasa de falsos positivos</translation>
    </message>
    <message>
        <source>False negative rate</source>
        <translation>Tasa de falsos negativos</translation>
    </message>
    <message>
        <source>Jaccard, whole frame</source>
        <translation>Jaccard, fotograma entero</translation>
    </message>
    <message>
        <source>Outline offset, px</source>
        <translation>Desvío del contorno, px</translation>
    </message>
    <message>
        <source>No weights</source>
        <translation>Sin pesos</translation>
    </message>
    <message>
        <source>Left out, as undrawn or of no frame given: {count}, starting with {name}.</source>
        <translation>Excluidas, por no estar dibujadas o no ser de ningún fotograma indicado: {count}, empezando por {name}.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>DE</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Least Jaccard</source>
        <translation>Jaccard mínimo</translation>
    </message>
    <message>
        <source>At frame</source>
        <translation>En el fotograma</translation>
    </message>
    <message>
        <source>Most FN, px</source>
        <translation>Máx. FN, px</translation>
    </message>
    <message>
        <source>These worst frames have no true mask yet: {names}.</source>
        <translation>Estos fotogramas, los peores, aún no tienen máscara real: {names}.</translation>
    </message>
    <message>
        <source>{second} against {first}</source>
        <translation>{second} frente a {first}</translation>
    </message>
    <message>
        <source>Against the truth, on the labelled frame where they differ most</source>
        <translation>Frente a la máscara real, en el fotograma etiquetado donde más difieren</translation>
    </message>
    <message>
        <source>Held-out frames</source>
        <translation>Fotogramas reservados</translation>
    </message>
    <message>
        <source>With fewer than four inputs, frames are held out and not people, which flatters the score.</source>
        <translation>Con menos de cuatro entradas se reservan fotogramas y no personas, lo que favorece la puntuación.</translation>
    </message>
    <message>
        <source>The stock weights, with which the published accuracy was measured.</source>
        <translation>Los pesos originales, con los que se midió la exactitud publicada.</translation>
    </message>
    <message>
        <source>Weights {code}, trained on {taught} frames on {day}. Held-out Jaccard {after:.4f}, stock {before:.4f}.</source>
        <translation>Pesos {code}, entrenados con {taught} fotogramas el {day}. Jaccard en los reservados {after:.4f}; con los originales, {before:.4f}.</translation>
    </message>
    <message>
        <source>Save the weights in a file whose name ends in {suffix}.</source>
        <translation>Guarde los pesos en un archivo cuyo nombre termine en {suffix}.</translation>
    </message>
    <message>
        <source>Train for at least {count} steps.</source>
        <translation>Entrene durante al menos {count} pasos.</translation>
    </message>
    <message>
        <source>Training takes {least} to {most} true masks, not {count}.</source>
        <translation>El entrenamiento necesita de {least} a {most} máscaras reales, no {count}.</translation>
    </message>
    <message>
        <source>An input is given twice, so no frame of it could be held out.</source>
        <translation>Una entrada se ha indicado dos veces, así que no se podría reservar ningún fotograma suyo.</translation>
    </message>
    <message>
        <source>{key} is missing</source>
        <translation>falta {key}</translation>
    </message>
    <message>
        <source>{name} is not a project or export of VGG Image Annotator 1 or 2, or it is damaged</source>
        <translation>{name} no es un proyecto ni una exportación de VGG Image Annotator 1 o 2, o está dañado</translation>
    </message>
    <message>
        <source>Draw masks on the upright frames at their full size.</source>
        <translation>Dibuje las máscaras sobre los fotogramas derechos y a tamaño completo.</translation>
    </message>
    <message>
        <source>Frame {number}</source>
        <translation>Fotograma {number}</translation>
    </message>
    <message>
        <source>Masks against the truth</source>
        <translation>Máscaras frente a las reales</translation>
    </message>
    <message>
        <source>The weights of Mask R-CNN could not be downloaded ({reason}).</source>
        <translation>No se pudieron descargar los pesos de Mask R-CNN ({reason}).</translation>
    </message>
    <message>
        <source>They are no better than the stock weights.</source>
        <translation>No son mejores que los pesos originales.</translation>
    </message>
    <message>
        <source>They have names like {found}, not like {wanted}.</source>
        <translation>Tienen nombres como {found}, no como {wanted}.</translation>
    </message>
</context>
</TS>
