# From the repository's root: docker build -f docker/Dockerfile -t warptable .
FROM eclipse-temurin:25-jdk AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 ./mvnw -q -B package -Dmaven.test.skip=true

FROM eclipse-temurin:25-jre
RUN useradd --system --uid 10001 --no-create-home warptable && install -d -o warptable /data
COPY --from=build /source/cli/target/warptable.jar /opt/warptable.jar
USER 10001
VOLUME /data
EXPOSE 7420 7421
ENTRYPOINT ["sh", "-c", "exec java -Dsun.misc.unsafe.memory.access=allow -XX:MaxRAMPercentage=60 $JAVA_OPTS -jar /opt/warptable.jar \"$@\"", "warptable"]
CMD ["serve", "--host", "0.0.0.0", "--data", "/data"]
