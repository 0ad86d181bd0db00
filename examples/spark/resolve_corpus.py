"""Resolves a JSON Lines corpus on Spark, and prints the names that dropped pronouns most often stand for.

    spark-submit resolve_corpus.py CORPUS.jsonl OUTPUT_FOLDER [MORE OPTIONS OF prodrop resolve]

Every executor needs Node and the `prodrop` command on its PATH.
"""

import os
import shlex
import sys

from pyspark.sql import SparkSession

corpus, output, *options = sys.argv[1:]
spark = SparkSession.builder.appName("prodrop").getOrCreate()

# Spark runs one task a core, so each command takes one. Python counts code points, so the offsets do too.
resolve = ["prodrop", "resolve", "--from", "jsonl", "--format", "json", "--jobs", "1", "--offsets", "codepoints"]
# Status 3 says that some records were reported and left out. Any other failure fails the task.
command = shlex.join(["sh", "-c", f"{shlex.join(resolve + options)} || [ $? -eq 3 ]"])

records = spark.sparkContext.textFile(corpus, minPartitions=spark.sparkContext.defaultParallelism)
records.pipe(command, env={"PATH": os.environ["PATH"]}, checkCode=True).saveAsTextFile(output)

spark.read.json(output).createOrReplaceTempView("documents")
spark.sql("""
    SELECT entities[pronoun.entity].name AS name, count(*) AS dropped
    FROM documents LATERAL VIEW explode(pronouns) AS pronoun
    WHERE pronoun.kind = 'zero' AND pronoun.antecedent IS NOT NULL
    GROUP BY 1 ORDER BY dropped DESC, name
""").show(10, truncate=False)
