<configuration>
  <!-- Standard output belongs to the commands. -->
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{yyyy-MM-dd HH:mm:ss.SSS} %-5level %logger{0}: %replace(%msg){'[\p{Cc}\p{Cf}]', '?'} %replace( [%X]){' \[\]', ''}%n</pattern>
    </encoder>
  </appender>
  <logger name="dev.warptable" level="${warptable.log:-WARN}"/>
  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
