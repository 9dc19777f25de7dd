<configuration>
  <!-- Tests cause faults on purpose. Run with -Dlog=warn to see them. -->
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <encoder>
      <pattern>%level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <root level="${log:-off}">
    <appender-ref ref="console"/>
  </root>
</configuration>
