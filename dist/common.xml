<?xml version="1.0" encoding="UTF-8"?>
<component xmlns="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
           xsi:schemaLocation="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0 https://maven.apache.org/xsd/assembly-component-2.2.0.xsd">
  <files>
    <file>
      <source>../app/target/foothold.jar</source>
      <outputDirectory>lib</outputDirectory>
    </file>
    <file>
      <source>target/foothold.bash</source>
      <outputDirectory>completion</outputDirectory>
    </file>
    <file>
      <source>target/THIRD-PARTY-NOTICES.txt</source>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>..</directory>
      <outputDirectory/>
      <includes>
        <include>LICENSE</include>
        <include>docs/**</include>
        <include>samples/**</include>
      </includes>
    </fileSet>
  </fileSets>
</component>
