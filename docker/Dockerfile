# From the repository's root: docker build -f docker/Dockerfile -t warptable .
FROM eclipse-temurin:25-jdk AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 ./mvnw -q -B package -Dmaven.test.skip=true

FROM eclipse-temurin:25-jre
RUN apt-get update && apt-get install -y --no-install-recommends curl && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home warptable && install -d -o warptable -m 700 /data
COPY --from=build /source/cli/target/warptable.jar /source/cli/java.options /opt/warptable/
COPY --from=build /source/cli/options /opt/warptable/options
COPY --chmod=755 docker/warptable docker/is-ready /opt/warptable/
# The classes that a short match loads, kept parsed and verified, so that every command starts sooner.
RUN JAVA_OPTS=-XX:ArchiveClassesAtExit=/opt/warptable/classes.jsa /opt/warptable/warptable \
    demo --json --mission=first-light --transport=ws --seed=1 --record=/dev/null >/dev/null 2>&1
ENV PATH=/opt/warptable:$PATH WARPTABLE_HOST=0.0.0.0 WARPTABLE_DATA=/data
USER 10001
VOLUME /data
EXPOSE 7420 7421
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD ["is-ready"]
ENTRYPOINT ["warptable"]
CMD ["serve"]
