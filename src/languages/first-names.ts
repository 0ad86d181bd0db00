// Common Spanish, Turkish and international first names. Names given to both sexes are left out.
import { wordSet } from "./word-set.js";

/** First names given to women. */
export const FEMININE_NAMES: ReadonlySet<string> = wordSet(
  `Adela Adriana Agustina Ainhoa Aisha Alba Alejandra Alice Alicia Amalia Amanda Amelia Amparo Amy Ana Anita
  Ann Anna Anne Antonia Araceli Arzu Aslı Asunción Aurora Ayla Aylin Aysel Ayten Ayşe Azra Bahar Banu Barbara
  Başak Beatriz Begoña Begüm Belén Berna Berta Betty Betül Beyza Blanca Burcu Bárbara Büşra Camila Canan
  Cansu Carla Carlota Carmela Carmen Carolina Catalina Catherine Cecilia Celia Cemile Ceren Ceyda Charlotte
  Charo Chiara Chloe Claire Clara Claudia Concepción Concha Conchita Consuelo Cristina Damla Daniela Defne
  Demet Diana Didem Dilara Dilek Dolores Duygu Débora Ebru Ece Eda Ela Elena Elif Elisa Elizabeth Elvira Emel
  Emilia Emily Emine Emma Encarnación Esin Esma Esperanza Esra Estela Ester Esther Eugenia Eulalia Eva Ezgi
  Fadime Fatima Fatma Felisa Feride Fernanda Figen Filiz Florencia Francesca Francisca Funda Fátima Gabriela
  Gamze Gertrudis Giulia Gizem Gloria Gonca Grace Graciela Greta Gül Gülay Gülsüm Gülşen Hacer Hale Halide
  Halime Handan Hande Hanife Hannah Hatice Havva Heidi Helen Hülya Ingrid Inmaculada Inés Irene Irina Isabel
  Isabella Jacinta Jane Jeanne Jennifer Jessica Jimena Josefa Josefina Juana Juanita Julia Julie Kadriye
  Karen Kate Katherine Kübra Lale Laura Leire Leonor Leticia Leyla Lidia Liliana Linda Lisa Lola Lorena
  Louise Lourdes Lucy Lucía Luisa Lupe Lupita Macarena Magdalena Maite Manuela Marcela Margaret Margarita
  Maria Mariana Maribel Marie Marina Marisa Marisol Marta Martina Maruja Mary María Matilde Melek Melike
  Melis Melissa Meltem Mercedes Merche Merve Meryem Mia Micaela Michelle Milagros Mine Miriam Montserrat
  Mónica Müge Nancy Natalia Natasha Nazlı Nerea Nermin Neslihan Nesrin Nicole Nieves Nilüfer Noelia Noemí
  Norma Nur Nuray Nuria Nurten Ofelia Olga Olivia Oya Paca Paloma Patricia Paula Paulina Pelin Pepa Petra
  Pilar Pili Priya Pınar Rabia Rachel Ramona Raquel Rebeca Rebecca Regina Remedios Renata Rocío Rosa Rosita
  Ruth Sandra Sara Sarah Seda Selin Selma Sema Semra Serap Sevda Sevgi Sevim Sibel Silvia Sinem Sofía Soledad
  Songül Sonia Sophia Sophie Stephanie Susan Susana Svetlana Tatiana Tere Teresa Tuğba Tuğçe Tülay Türkan
  Urraca Valentina Valeria Verónica Victoria Violeta Virginia Viviana Ximena Yasemin Yağmur Yolanda Zehra
  Zeliha Zeynep Zübeyde Ángela Ángeles Çiğdem Özge Özlem Úrsula İpek İrem Şebnem Şerife Şule`,
);

/** First names given to men. */
export const MASCULINE_NAMES: ReadonlySet<string> = wordSet(
  `Abdullah Abraham Adam Adem Adolfo Adrián Agustín Ahmed Ahmet Albert Alberto Alejandro Alexander Alfonso
  Alfredo Ali Alonso Alper Andrew Andrés Anselmo Anthony Antonio Arda Armando Arthur Arturo Aurelio Aziz
  Baltasar Bartolomé Barış Batuhan Bekir Benito Benjamin Benjamín Berk Bernardo Bill Blas Bob Boris Borja
  Brian Bruno Burak Bülent Camilo Can Carlitos Carlos Cem Cemal Cengiz Charles Chema Christopher Claudio
  Cristóbal César Cüneyt Damián Daniel David Diego Dmitri Domingo Donald Eduardo Edward Efe Efraín Ekrem
  Elías Emiliano Emilio Emir Emre Ender Enes Enrique Enver Ercan Erdal Erdem Eren Erhan Eric Erkan Ernesto
  Erol Esteban Eugenio Eusebio Evaristo Fabián Facundo Faruk Fatih Federico Felipe Ferhat Fermín Fernando
  Fidel Francesco Francisco Frank Franz François Friedrich Fuat Furkan Félix Gabriel Gaspar George Gerardo
  Germán Giovanni Giuseppe Gonzalo Gregorio Guillermo Gustavo Gökhan Hakan Halil Halit Haluk Hamza Hans Harry
  Harun Hasan Henri Henry Hernán Horacio Hugo Humberto Héctor Hüseyin Ignacio Iker Isaac Isidro Ismael Ivan
  Iván Iñaki Jacinto Jack Jacob Jacques Jaime James Jason Javier Jerónimo Jesús Jim Joaquín Joe Johann John
  Jonathan Jordi Jorge Joseph Joshua José João Juan Juanito Juanjo Julio Julián Kaan Kadir Karl Kemal Kenan
  Kerem Kevin Koray Leandro Leonardo Leopoldo Levent Liam Lorenzo Louis Lucas Lucho Ludwig Luigi Luis Mahmut
  Manolo Manuel Marcelo Marco Marcos Mariano Mario Mark Martin Martín Mateo Matthew Matías Mauricio
  Maximiliano Mehmet Mert Mesut Metin Michael Miguel Mike Mohamed Mohammed Moisés Muhammad Muhammed Murat
  Musa Mustafa Nacho Nazım Necati Nicolás Nihat Noah Nuri Néstor Octavio Okan Oliver Omar Onur Orhan Orlando
  Osman Osvaldo Otto Ozan Oğuz Pablo Paco Pancho Paolo Pascual Patricio Patrick Paul Pedrito Pedro Pepe
  Pepito Peter Philip Pierre Quique Rafa Rafael Ramazan Ramiro Ramón Raúl Recep Ricardo Richard Robert
  Roberto Rodolfo Rodrigo Rogelio Rubén Rufino Ryan Rıza Salih Salvador Samuel Sancho Santiago Saúl Sebastián
  Sedat Selim Selçuk Semih Serdar Sergio Serhat Serkan Simon Simón Sinan Stephen Steven Süleyman Tahir Tarık
  Tayfun Teodoro Thomas Tim Tolga Tom Tomás Toño Tuncay Turgut Uğur Valentín Veli Vicente Vladimir Volkan
  Víctor Walter Wilhelm William Yakup Yavuz Yiğit Yunus Yusuf Zafer Zeki Ziya Álvaro Ángel Íñigo Óscar Ömer
  İbrahim İhsan İlhan İsmail Şükrü`,
);
